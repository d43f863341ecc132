#!/usr/bin/env bash
# Prepares a new Debian 12 for the exercise: installs the compiler and gdb, and builds bin/kata.
# The dev container runs this once, and it also suits Debian under WSL.
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=bin/lib/setup.sh
source "$root/bin/lib/setup.sh"

# Only apt runs as root, so that the build folder belongs to the user.
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
((EUID == 0)) || apt=(sudo "${apt[@]}")
"${apt[@]}" update
"${apt[@]}" install -y --no-install-recommends "${kata_needs[@]%%:*}" gdb git ca-certificates

"$root/bin/kata" --version
echo "Ready. To begin, run: bin/kata start my-life"
