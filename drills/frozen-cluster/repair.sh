# shellcheck shell=bash
for id in $(stopped_controllers); do
    controller start "$id"
done
