# shellcheck shell=sh disable=SC2154
# Starts the commands' JVM. The checkout's launcher and the package's both end here, having set $classpath, $course
# (whose exercises the commands work on), $template (what `lab init` copies) and $cache (for what can be made again).

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || {
    echo "lab: there is no $java. Install a JDK, 17 or newer, or correct JAVA_HOME." >&2
    exit 2
}

# Java reads arguments and file names in the locale's encoding, and the plain C locale has only ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

if [ -t 1 ] && [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then terminal=true; else terminal=false; fi
if [ -t 0 ]; then keyboard=true; else keyboard=false; fi

# The optimising compiler pays for itself only on a large plan.
case ${1:-} in plan | lint | apply) tiers=4 ;; *) tiers=1 ;; esac

# A command that can log in to a real cluster takes these as Kafka's own scripts do, since some logins need a library or
# a system property.
options=
case ${1:-} in show | plan | lint | apply | upgrade)
    options="${KAFKA_HEAP_OPTS:-} ${KAFKA_OPTS:-}"
    # A JVM that is given two garbage collectors does not start, so the lab's own gives way.
    for collector in G1 Parallel Z Shenandoah; do
        case $options in *-XX:+Use"$collector"GC*) options="-XX:-UseSerialGC $options" ;; esac
    done
    # /dev/null marks where the lab's own class path ends: see JavaCommand.ownClassPath.
    classpath=$classpath${CLASSPATH:+:/dev/null:$CLASSPATH}
    ;;
esac

command=${1:-}

# With another release, the whole command runs on that one's jars, and so do the tools that it starts.
if [ "$command" = up ]; then
    release='' previous=''
    for word; do
        case $previous in --kafka-version) release=$word ;; esac
        case $word in --kafka-version=*) release=${word#*=} ;; esac
        previous=$word
    done
    if [ -n "$release" ]; then
        classpath=$("$java" -XX:TieredStopAtLevel=1 -cp "$classpath" \
            -Dlab.releases="$cache/kafka" org.partitionlab.cli.internal.shell.ReleaseClassPath "$release") || exit 2
    fi
fi
# The options are split into words on purpose, and a * in one is no pattern.
set -f
# shellcheck disable=SC2086
set -- "@$template/lab-support/src/main/resources/org/partitionlab/support/internal/jvm.options" \
    -XX:TieredStopAtLevel=$tiers \
    --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/java.io=ALL-UNNAMED \
    --enable-native-access=ALL-UNNAMED \
    -Dlab.root="$course" -Dlab.template="$template" -Dlab.releases="$cache/kafka" \
    -Dlab.terminal=$terminal -Dlab.keyboard=$keyboard \
    $options org.partitionlab.cli.internal.LabCommand "$@"

# Java ignores TMPDIR. A folder that the user names in Java's own way wins. Kafka would split a path at a comma, and
# PATH at a colon. The command itself warns of a folder that is refused.
refused=
if [ -n "${TMPDIR:-}" ]; then
    case "${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in *-Djava.io.tmpdir=*) ;; *)
        temporary=$(CDPATH='' cd -- "$TMPDIR" 2>/dev/null && pwd -P) || temporary=
        if [ -w "$temporary" ] && [ "$temporary" = "${temporary%[,:]*}" ]; then
            export TMPDIR="$temporary"
            set -- -Djava.io.tmpdir="$temporary" "$@"
        else
            refused=$TMPDIR
            unset TMPDIR
        fi
        ;;
    esac
fi
set -- -Dlab.refusedTmpdir="$refused" "$@"

case $command in up | try | drill | run | watch | survive)
    if command -v bash >/dev/null; then
        exec bash "$template/lab-cli/src/scripts/archived-java" "$cache/archives" "$command" "$java" "$classpath" "$@"
    fi
    ;;
esac
exec "$java" -cp "$classpath" "$@"
