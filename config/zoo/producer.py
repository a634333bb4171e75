"""A producer on librdkafka, which prints only when its next line arrives. Its arguments are settings."""
import os
import sys

from confluent_kafka import Producer


def delivered(error, message):
    print(message.value().decode(), file=sys.stderr if error else sys.stdout)


producer = Producer({
    "bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"],
    "topic.metadata.refresh.interval.ms": 2000,
    "reconnect.backoff.max.ms": 1000,
    **dict(setting.split("=") for setting in sys.argv[1:]),
})
for line in sys.stdin:
    key, _, value = line.rstrip("\n").rpartition("\t")
    producer.produce(os.environ["KAFKA_TOPIC"], value, key or None, on_delivery=delivered)
    producer.poll(0)
producer.flush()
