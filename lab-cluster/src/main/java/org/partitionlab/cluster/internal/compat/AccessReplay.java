package org.partitionlab.cluster.internal.compat;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.metadata.AccessControlEntryRecord;
import org.apache.kafka.common.metadata.ClientQuotaRecord;
import org.apache.kafka.common.metadata.DelegationTokenRecord;
import org.apache.kafka.common.metadata.FeatureLevelRecord;
import org.apache.kafka.common.metadata.RemoveAccessControlEntryRecord;
import org.apache.kafka.common.metadata.RemoveDelegationTokenRecord;
import org.apache.kafka.common.metadata.RemoveUserScramCredentialRecord;
import org.apache.kafka.common.metadata.UserScramCredentialRecord;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.quota.ClientQuotaEntity;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.partitionlab.cluster.internal.MetadataState.Access;

/** Applies the controller's records to quotas, ACLs, credentials and features. It keeps no secret. */
final class AccessReplay {
    private final Map<ClientQuotaEntity, Map<String, Double>> quotas = new HashMap<>();
    private final Map<Uuid, AclBinding> acls = new HashMap<>();
    private final Map<String, Integer> credentials = new HashMap<>();
    private final Map<String, Short> features = new HashMap<>();
    private int credentialsWritten;
    private Access access = Access.NONE;
    private boolean changed;

    /** The same object for as long as nothing changes. */
    Access access() {
        if (changed) {
            access = new Access(
                    Map.copyOf(quotas), Set.copyOf(acls.values()), Map.copyOf(credentials), Map.copyOf(features));
            changed = false;
        }
        return access;
    }

    void apply(ApiMessage record) {
        if (record instanceof ClientQuotaRecord quota) {
            set(quota);
        } else if (record instanceof AccessControlEntryRecord acl) {
            acls.put(acl.id(), bindingOf(acl));
        } else if (record instanceof RemoveAccessControlEntryRecord removed) {
            acls.remove(removed.id());
        } else if (record instanceof UserScramCredentialRecord login) {
            credentials.put(scram(login.mechanism(), login.name()), ++credentialsWritten);
        } else if (record instanceof RemoveUserScramCredentialRecord removed) {
            credentials.remove(scram(removed.mechanism(), removed.name()));
        } else if (record instanceof DelegationTokenRecord token) {
            credentials.put("token:" + token.tokenId(), ++credentialsWritten);
        } else if (record instanceof RemoveDelegationTokenRecord removed) {
            credentials.remove("token:" + removed.tokenId());
        } else if (record instanceof FeatureLevelRecord feature) {
            features.put(feature.name(), feature.featureLevel());
            features.remove(feature.name(), (short) 0);
        } else {
            return;
        }
        changed = true;
    }

    private void set(ClientQuotaRecord quota) {
        // The name of a default entity is null.
        Map<String, String> names = new HashMap<>();
        quota.entity().forEach(part -> names.put(part.entityType(), part.entityName()));
        var entity = new ClientQuotaEntity(names);
        Map<String, Double> own = new HashMap<>(Objects.requireNonNullElse(quotas.remove(entity), Map.of()));
        own.compute(quota.key(), (key, earlier) -> quota.remove() ? null : quota.value());
        if (!own.isEmpty()) {
            quotas.put(entity, Map.copyOf(own));
        }
    }

    private static String scram(byte mechanism, String user) {
        return ScramMechanism.fromType(mechanism).mechanismName() + ":" + user;
    }

    private static AclBinding bindingOf(AccessControlEntryRecord acl) {
        return new AclBinding(
                new ResourcePattern(
                        ResourceType.fromCode(acl.resourceType()),
                        acl.resourceName(),
                        PatternType.fromCode(acl.patternType())),
                new AccessControlEntry(
                        acl.principal(),
                        acl.host(),
                        AclOperation.fromCode(acl.operation()),
                        AclPermissionType.fromCode(acl.permissionType())));
    }
}
