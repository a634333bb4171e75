# shellcheck shell=bash
partitions --under-replicated-partitions | cut -d ' ' -f 1,2,5 | move
