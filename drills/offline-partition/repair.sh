# shellcheck shell=bash
for broker in $(missing); do broker start "$broker"; done
settle
