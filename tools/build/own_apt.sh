# shellcheck shell=sh
# Fetches from the machine's own Debian archive, with signatures checked. It keeps its lists in the
# current folder, so it needs no root, and the machine's lists stay as they are.

apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Architectures::=arm64 \
        -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=5 "$@"
}

# open_archive 'deb [OPTION]'|deb-src: must come before any other use of apt.
open_archive() {
    # shellcheck disable=SC2016 # these are apt's variables
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
        grep " $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) main\$" | sort -u |
        sed "s|^|$1 |" >sources.list
    mkdir -p lists/partial
    apt update
}
