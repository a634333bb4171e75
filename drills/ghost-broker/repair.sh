# shellcheck shell=bash
partitions --under-replicated-partitions | while read -r topic number _ _ isr; do
    spare=$(running | grep -vxF "$(echo "$isr" | tr , '\n')" | head -n 1)
    echo "$topic $number $isr,$spare"
done | move
