package org.partitionlab.rehearsal.internal.upgrade;

import static org.partitionlab.rehearsal.internal.diff.SettingChanges.shown;

import org.partitionlab.rehearsal.internal.run.Finding.Kind;
import org.partitionlab.support.internal.Phrases;

/** What the report calls an event, and the sentence that tells it. */
record Wording(Kind kind, String sentence) {
    static Wording of(Event event) {
        if (event instanceof Event.Last last) {
            Wording cause = of(last.cause());
            return new Wording(cause.kind, cause.sentence + " The rehearsal ends here.");
        } else if (event instanceof Event.NeedsZooKeeper it) {
            return new Wording(
                    Kind.NEEDS_ZOOKEEPER,
                    it.sign().words() + ", and Kafka " + it.release() + " has no ZooKeeper mode.");
        } else if (event instanceof Event.ClassGone it) {
            return new Wording(
                    it.readByKafka() ? Kind.CLASS_GONE : Kind.CLASS_GONE_FOR_PLUG_IN,
                    "Kafka " + it.release() + " no longer has the class " + it.name() + ", which "
                            + it.part().settings() + " name.");
        } else if (event instanceof Event.SettingsRefused it) {
            return new Wording(
                    Kind.SETTING_REFUSED,
                    "Kafka " + it.release() + " refuses " + it.part().settings() + ".");
        } else if (event instanceof Event.TopicKeyRefused it) {
            return new Wording(
                    Kind.SETTING_REFUSED, "Kafka " + it.release() + " refuses these topics' " + it.key() + ".");
        } else if (event instanceof Event.NoStart it) {
            return new Wording(Kind.NODE_DOES_NOT_START, sentenceOf(it));
        } else if (event instanceof Event.NoStop it) {
            return new Wording(
                    Kind.NODE_DOES_NOT_STOP, "Kafka " + it.release() + " did not shut " + it.node() + " down.");
        } else if (event instanceof Event.Halted it) {
            return new Wording(Kind.NODE_HALTED, "Kafka " + it.release() + " halted " + it.node() + " while it ran.");
        } else if (event instanceof Event.OutOfSync) {
            return new Wording(Kind.OUT_OF_SYNC, "The replicas did not get back in sync within a minute.");
        } else if (event instanceof Event.CallFailed it) {
            return new Wording(Kind.ADMIN_CALL_FAILED, "The lab could not " + it.action() + ".");
        } else if (event instanceof Event.ClientStuck it) {
            return new Wording(
                    Kind.CLIENT_STUCK, "Of the old release's clients, " + it.client() + " makes no progress.");
        } else if (event instanceof Event.ClientError it) {
            return new Wording(
                    Kind.CLIENT_ERROR, "An error reached " + it.client() + ", which was started again and went on.");
        } else if (event instanceof Event.Lost it) {
            return new Wording(
                    Kind.RECORDS_LOST, records(it.records()) + " that Kafka had acknowledged cannot be read.");
        } else if (event instanceof Event.Doubled it) {
            return new Wording(Kind.RECORDS_DOUBLED, records(it.records()) + " can be read twice.");
        } else if (event instanceof Event.AbortedRead it) {
            return new Wording(
                    Kind.ABORTED_RECORDS_READ, records(it.records()) + " of aborted transactions can be read.");
        } else if (event instanceof Event.SettingChanged it) {
            String change = it.key() + " went from " + shown(it.was()) + " to " + shown(it.now());
            String where = it.inherited() ? " on every topic that does not set it." : ".";
            return new Wording(it.weaker() ? Kind.SETTING_WEAKER : Kind.SETTING_CHANGED, change + where);
        } else if (event instanceof Event.Overridden it) {
            return new Wording(
                    Kind.SETTING_OVERRIDDEN,
                    "Your " + it.key() + "=" + it.value() + " is not in force even before the upgrade.");
        } else if (event instanceof Event.BrokerRefuses it) {
            return new Wording(
                    Kind.BROKER_NOT_ALTERABLE,
                    "A single running broker can no longer be given " + it.key() + "=" + it.value() + ".");
        } else if (event instanceof Event.TopicsFail it) {
            String which = it.evenPlain() ? "Topics, even those with no settings of their own," : "These topics";
            return it.beforeUpgrade()
                    ? new Wording(
                            Kind.TOPIC_UNUSABLE_BEFORE,
                            which + " cannot be " + it.action().words + " even before the upgrade.")
                    : new Wording(Kind.TOPIC_UNUSABLE, which + " can no longer be " + it.action().words + ".");
        } else if (event instanceof Event.RaiseRefused it) {
            Kind kind = it.feature().equals(FeatureSteps.METADATA) ? Kind.FINALISE_REFUSED : Kind.FEATURE_REFUSED;
            return new Wording(kind, "Kafka refuses to raise " + it.feature() + ".");
        } else if (event instanceof Event.DowngradeRefused it) {
            return new Wording(
                    Kind.DOWNGRADE_REFUSED, "Kafka refuses to lower " + it.feature() + " to " + it.level() + " again.");
        } else if (event instanceof Event.NoWayBack it) {
            return new Wording(Kind.NO_WAY_BACK, "A broker no longer starts on " + it.release() + ".");
        }
        throw new IllegalArgumentException("No wording for " + event);
    }

    private static String sentenceOf(Event.NoStart it) {
        String fails = (it.node().isController() ? "A controller" : "A broker") + " does not start on " + it.release();
        String sentence =
                switch (it.blame()) {
                    case UNKNOWN -> "Kafka " + it.release() + " does not start " + it.node() + ".";
                    case SETTINGS -> fails + " with your settings.";
                    case NAMED_TOPICS -> fails + " while it holds one of these topics.";
                    case SEARCHED_TOPICS -> fails + " while it holds these topics; one may be enough.";
                };
        Event.Back back = it.back();
        return back == null
                ? sentence
                : sentence + " Back on " + back.release() + (back.runs() ? " it runs." : " it does not start either.");
    }

    private static String records(int count) {
        return Phrases.count(count, "record", "records");
    }
}
