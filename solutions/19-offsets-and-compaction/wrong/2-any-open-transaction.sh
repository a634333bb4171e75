# shellcheck shell=bash
# Mistake: Blames the first open transaction, whichever partition it is in.
# Feedback: You answered

whyLag() {
    kafka-transactions.sh list | awk '$NF == "Ongoing" { print $1 }' | sort | head -n 1
}
