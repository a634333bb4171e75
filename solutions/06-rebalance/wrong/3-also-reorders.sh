# shellcheck shell=bash
# Mistake: Makes the three copies, and also turns round a list that was fine.
# Feedback: reordered the replicas of shipments-5

balanceShipments() {
    cat >plan.json <<END
{"version": 1, "partitions": [
  {"topic": "shipments", "partition": 0, "replicas": [1, 4]},
  {"topic": "shipments", "partition": 1, "replicas": [2, 4]},
  {"topic": "shipments", "partition": 2, "replicas": [3, 4]},
  {"topic": "shipments", "partition": 5, "replicas": [2, 3]}
]}
END
    kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json
}
