# shellcheck shell=bash
# Mistake: Formats the controllers that are down.
# Feedback: formatted the disk
for id in $(stopped_controllers); do
    controller format "$id"
done
