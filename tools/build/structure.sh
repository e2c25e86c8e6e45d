#!/bin/sh
# Checks the shape of the tree: includes point one way, a name means one thing, and no folder is
# crowded. COMPILE is the compiler with its flags.
LAYERS='base|text|rules|deadlock|levels|formats|pack|cli|solver|analysis|generator|api|saves|library|play|editor|app|webhost|host'
MOST_FILES=34

sources() {
    find "$@" -name '*.[ch]' | sort
}

# forbid 'PATH...' PATTERN WHY
forbid() {
    # shellcheck disable=SC2086
    grep -rnsE "^ *# *include *[\"<]($2)" $1 | sed "s|\$|: $3|"
}

layers() {
    forbid plugins "(\.\./)*(game|$LAYERS)/" 'a plugin includes nothing from game/'
    forbid game/base "($(cd plugins && printf '%s|' */)sokoban_ui.h)" 'base includes nothing of plugins/'
    forbid tools '(play|editor|app|host)/' 'tools use what stands before play'
    forbid 'game tools plugins' '\.\./' 'includes are written from game/'
    later=$LAYERS
    while [ "$later" != host ]; do
        layer=${later%%|*}
        later=${later#*|}
        forbid "game/$layer" "($later)/" "$layer may use only the layers before it"
    done
    forbid "tools plugins $(printf '%s\n' game/* | grep -v /pack)" 'sodium' \
        'only game/pack uses libsodium'
    forbid game/app/session app/modes/ 'a session returns a result, and the screen acts on it'
    grep -rn 'pthread_create[(]' game tools | grep -v '^game/base/threads' |
        sed 's|$|: threads are started by base/threads.h|'
}

# The game runs in a browser too, and the toolkit in other people's programs.
system_calls() {
    core=$(printf '%s\n' game/* tools/*/ | grep -v 'game/base\|game/host\|tools/build')
    forbid "$core" 'sys/|(unistd|fcntl|dirent|signal|poll|dlfcn|termios|time|pthread)\.h' \
        'only base and host reach the system'
    # shellcheck disable=SC2086
    grep -rnE --include='*.[ch]' '\<(fopen|realpath|remove|rename|system|exit)\(' $core |
        sed 's|$|: only base and host reach the system|'
    grep -rnE 'threads_start|parallel_run' game/app game/editor game/play game/library game/saves |
        sed 's|$|: the game works in the background through base/job.h|'
}

# libsokoban has only the first four files of messages.
toolkit_messages() {
    known=$(cd game/text/en && cat common.def formats.def pack.def generator.def)
    grep -rohE 'MSG_[A-Z0-9_]+' game/rules game/levels game/formats game/pack game/generator \
        game/api --exclude-dir=picture | sort -u | while read -r id; do
        case $known in *"($id,"*) ;; *) echo "$id is not among the toolkit's messages" ;; esac
    done
}

# A module is a header and its source. Each line is a module and one that it includes.
includes() {
    # shellcheck disable=SC2046
    awk -F'"' '/^#include ".*\.h"/ {
        from = FILENAME; to = folder = FILENAME; sub("[^/]*$", "", folder)
        to = $2 !~ "/" ? folder $2 : (from ~ "^plugins" ? "plugins/" : "game/") $2
        sub("\\.[ch]$", "", from); sub("\\.h$", "", to); print from, to
    }' $(sources game tools plugins)
}

circles() {
    includes | { tsort >/dev/null; } 2>&1 | sed 's/^tsort: .*loop.*/these include each other:/'
}

names() {
    # shellcheck disable=SC2046
    awk '/^(\} [A-Z][A-Za-z0-9]*;|struct [A-Z][A-Za-z0-9]* \{)$/ { sub(";", ""); print $2, FILENAME }
        /^typedef .*[;,]$/ && !/^typedef struct [A-Za-z0-9]* [A-Za-z0-9]*;/ {
            sub("[[(;].*", ""); sub("^[*]", "", $NF); print $NF, FILENAME }' $(sources game tools) | sort |
        awk '$1 == name { print "two types are called " name ": " file ", " $2 } { name = $1; file = $2 }'
    sources game | grep -v '^game/text/.*/' | sed 's/\.[ch]$//' | sort -u | awk -F/ '
        $NF in seen { print "two modules are called " $NF ": " seen[$NF] ", " $0 } { seen[$NF] = $0 }'
}

folders() {
    sources game tools plugins | sed 's|/[^/]*$||' | sort | uniq -c |
        awk -v most=$MOST_FILES '$1 > most { print $2 " has " $1 " files" }'
}

headers_together() {
    find game -name '*.h' | sort | sed 's|game/\(.*\)|#include "\1"|' |
        ${COMPILE:-cc -D_GNU_SOURCE -Iplugins} -Igame -Werror -fsyntax-only -x c - 2>&1
}

! { layers; system_calls; toolkit_messages; circles; names; folders; headers_together; } | grep . >&2
