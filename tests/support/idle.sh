# shellcheck shell=sh

wake_ups() {
    grep -h ctxt_switches "/proc/$1/task/"*/status
}

# falls_idle PID: before long, all its threads sleep for half a second on end.
falls_idle() {
    [ -d /proc/self/task ] || skip 'no /proc'
    for _ in $(seq 20); do
        before=$(wake_ups "$1")
        sleep 0.5
        [ "$before" != "$(wake_ups "$1")" ] || return 0
    done
    fail 'it keeps waking'
}
