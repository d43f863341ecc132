# shellcheck shell=bash
# Shared by the scripts in bin/, which set $root: installs what is missing, builds what is stale.
# Everything said here goes to standard error, and standard input is left for the command.

# Each need is PACKAGE:PROGRAM or PACKAGE:<HEADER>.
kata_needs=("g++:${CXX:-c++}" make:make cmake:cmake "libgtest-dev:<gtest/gtest.h>")
# shellcheck disable=SC2034
mentor_needs=("${kata_needs[@]}" "libcli11-dev:<CLI/CLI.hpp>" "libarchive-dev:<archive.h>")
# shellcheck disable=SC2034
lab_needs=("${kata_needs[@]}" pkg-config:pkg-config "libcli11-dev:<CLI/CLI.hpp>"
    "libhwy-dev:<hwy/highway.h>" "libncurses-dev:<curses.h>" "libpng-dev:<png.h>"
    "zlib1g-dev:<zlib.h>" "libcgif-dev:<cgif.h>")

give_up() {
    printf '%s\n' "$@" >&2
    exit 2
}

is_present() {
    local compiler
    read -ra compiler <<<"${CXX:-c++}"
    case $1 in
        \<*) printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | "${compiler[@]}" -E -x c++ - ;;
        *) command -v "${1%% *}" ;;
    esac >/dev/null 2>&1
}

install_missing() {
    local need missing=() as_root=() answer
    for need in "$@"; do
        is_present "${need#*:}" || missing+=("${need%%:*}")
    done
    ((${#missing[@]})) || return 0
    echo "These packages are missing: ${missing[*]}" >&2
    local by_hand=("Install them, and run this again. On Debian or Ubuntu:"
        "  sudo apt-get update && sudo apt-get install ${missing[*]}")
    is_present apt-get || give_up "${by_hand[@]}"
    if ((EUID != 0)); then
        { [[ -t 2 ]] && is_present sudo; } || give_up "${by_hand[@]}"
        read -rp "Install them now with sudo apt-get? [y/N] " answer </dev/tty || true
        [[ ${answer:-} == [yY]* ]] || give_up "${by_hand[@]}"
        as_root=(sudo)
    fi
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update </dev/null >&2 || true # One source that is down need not stop the rest.
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        give_up "apt-get could not install them." "${by_hand[@]}"
}

# The command goes on without these, and itself says what their lack means.
offer_missing() { (install_missing "$@") || true; }

# Sets $build. A checkout that cannot be written to is built in the user's cache.
choose_build_folder() {
    build=${root:?}/build/bin/$1
    if ! mkdir -p "$build" 2>/dev/null || [[ ! -w $build ]]; then
        build=${XDG_CACHE_HOME:-${HOME:-}/.cache}/game-of-life/$(cksum <<<"$root" | cut -d' ' -f1)/$1
        mkdir -p "$build" || give_up "There is nowhere to build: $root/build cannot be written to."
    fi
}

# Two commands started together, as in a pipe, take turns to build. A checkout that was moved or
# copied starts afresh, since CMake's files hold its old place.
lock_build_folder() {
    exec 9>"$build.lock"
    if is_present flock; then flock 9; fi
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then
        rm -rf "$build" && mkdir "$build"
    fi
}

# Passes on nothing but make's percentage, and that only to a terminal.
show_progress() {
    local line
    while IFS= read -r line; do
        if [[ -t 2 && $line =~ ^\[\ *([0-9]+%)\] ]]; then printf '\r%s' "${BASH_REMATCH[1]}" >&2; fi
    done
    if [[ -t 2 ]]; then printf '\r\033[K' >&2; fi
}

quietly() {
    "$@" </dev/null 2>&1 | tee "$build/build.log" | show_progress && return
    tail -n 40 "$build/build.log" >&2
    give_up "The build failed. The whole log is $build/build.log"
}

jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# is_fresh TARGET FOLDER: nothing in tools/FOLDER has changed since the target was last built. Asking
# make takes ten times as long.
is_fresh() {
    local built_from
    { read -r built_from <"$build/$1.built"; } 2>/dev/null && [[ $built_from == "$root" ]] &&
        [[ -z $(find "$root/CMakeLists.txt" "$root/game_of_life_test.cpp" "$root/test" \
            "$root/tools/"{CMakeLists.txt,common,packaging,"$2"} -newer "$build/$1.built" -print -quit) ]]
}

# build_program TARGET CMAKE_OPTION...
build_program() {
    lock_build_folder
    echo "Building what this command needs. That happens only once." >&2
    echo "$root" >"$build/building"
    quietly cmake -S "$root" -B "$build" "${@:2}"
    # Spare jobs, so that no processor is idle while the last large file compiles.
    quietly cmake --build "$build" --target "$1" --parallel $((jobs + 2))
    mv "$build/building" "$build/$1.built"
    exec 9>&-
}

# Sets $life.
ready_life() {
    choose_build_folder life
    life=$build/tools/lab/cli/life
    [[ -x $life ]] && is_fresh life lab && return
    install_missing "${lab_needs[@]}"
    build_program life -DGAME_OF_LIFE_LAB=ON -DGAME_OF_LIFE_SANITIZE=OFF
}
