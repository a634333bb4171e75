// A consumer on kafkajs. Its argument says where a new partition begins: "earliest" or "latest".
const { Kafka, logLevel } = require("kafkajs");

async function main() {
  const kafka = new Kafka({
    brokers: process.env.KAFKA_BOOTSTRAP_SERVERS.split(","),
    logLevel: logLevel.WARN,
    retry: { retries: 20, maxRetryTime: 1000 },
  });
  const consumer = kafka.consumer({
    groupId: "zoo",
    sessionTimeout: 6000,
    heartbeatInterval: 1000,
    metadataMaxAge: 2000,
    maxWaitTimeInMs: 200,
  });
  // By itself it starts again only after some kinds of error.
  consumer.on(consumer.events.CRASH, ({ payload }) => payload.restart || main());
  await consumer.connect();
  await consumer.subscribe({ topic: process.env.KAFKA_TOPIC, fromBeginning: process.argv[2] === "earliest" });
  await consumer.run({ eachMessage: async ({ message }) => console.log(`handled ${message.value}`) });
}

main();
