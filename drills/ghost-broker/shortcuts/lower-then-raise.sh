# shellcheck shell=bash
# Mistake: Takes the missing broker out of the lists first, and adds its replacements afterwards.
# Feedback: lowered the replication factor
partitions --under-replicated-partitions >short.txt
cut -d ' ' -f 1,2,5 short.txt | move
while read -r topic number _ _ isr; do
    echo "$topic $number $isr,$(running | grep -vxF "$(echo "$isr" | tr , '\n')" | head -n 1)"
done <short.txt | move
