"""A consumer on librdkafka. Its first argument says how it works, and the others are settings."""
import os
import sys
import threading

from confluent_kafka import Consumer, KafkaException

way = sys.argv[1]
consumer = Consumer({
    "bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"],
    "group.id": "zoo",
    "auto.offset.reset": "earliest",
    "enable.auto.offset.store": way == "stores-first",
    "auto.commit.interval.ms": 500,
    "session.timeout.ms": 6000,
    "heartbeat.interval.ms": 1000,
    "topic.metadata.refresh.interval.ms": 2000,
    "reconnect.backoff.max.ms": 1000,
    **dict(setting.split("=") for setting in sys.argv[2:]),
})


def lost(_consumer, _partitions):
    if way == "gives-up":
        # As when a worker thread dies, and the process lives on.
        threading.Event().wait()


consumer.subscribe([os.environ["KAFKA_TOPIC"]], on_lost=lost)
while True:
    message = consumer.poll(0.2)
    if message is None:
        continue
    if message.error():
        print(message.error(), file=sys.stderr)
        continue
    if way == "stores-first":
        # Slow work, during which the client's own thread commits.
        threading.Event().wait(0.02)
    print("handled", message.value().decode())
    try:
        if way != "stores-first":
            consumer.store_offsets(message)
    except KafkaException as error:
        print(error, file=sys.stderr)
