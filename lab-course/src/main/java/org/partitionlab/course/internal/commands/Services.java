package org.partitionlab.course.internal.commands;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.clients.Feed;
import org.partitionlab.course.clients.Service;
import org.partitionlab.support.internal.LabException;

/** The feeds and the consumer groups that run on one cluster. */
public final class Services {
    private final Map<String, Feed> feeds = new ConcurrentHashMap<>();
    private final List<Service> all = new CopyOnWriteArrayList<>();

    public Feed feed(LabCluster cluster, String topic) {
        return feeds.computeIfAbsent(topic, unused -> new Feed(cluster, topic));
    }

    public Service add(Service service) {
        all.add(service);
        return service;
    }

    public Service named(String group) {
        return stream()
                .filter(service -> service.group().equals(group))
                .findFirst()
                .orElseThrow(() -> new LabException("no service " + group + " was started."));
    }

    Stream<Service> stream() {
        return all.stream();
    }

    /** Call it before the cluster goes. */
    public void stopAll() {
        all.forEach(Service::stop);
        all.clear();
        feeds.clear();
    }
}
