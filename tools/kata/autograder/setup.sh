#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail
umask 022

# g++ 11, which is the usual compiler of Gradescope's Ubuntu 22.04, would give other marks. It lets
# a variable with no value pass by luck, and does not explain an index that is out of range.
apt-get update
compiler=g++-12
apt-cache show "$compiler" >/dev/null 2>&1 || compiler=g++
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    "$compiler" cmake make jq libarchive-dev libcli11-dev libgmock-dev libgtest-dev
version=$("$compiler" -dumpversion)
if ((${version%%.*} < 12)); then
    echo "The autograder needs g++ 12 or later. Choose Ubuntu 22.04 or later as its base image." >&2
    exit 1
fi

# Solutions need the kata's files, and may not look into /autograder/source. The program that is
# built here remembers its compiler, and builds the solutions with it.
cp -RT /autograder/source/kata /opt/kata
chmod -R a+rX,go-w /opt/kata
cmake -S /opt/kata -B /opt/kata/build -DGAME_OF_LIFE_TOOL=ON -DGAME_OF_LIFE_SANITIZE=OFF \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$compiler"
cmake --build /opt/kata/build --target kata_mentor

# A first run warms the build folder, and shows a fault to the teacher before any student meets it.
bash /autograder/source/run_autograder /opt/kata/.approaches/neighbor-loop
jq -e '.output | contains("**Score: ")' /autograder/results/results.json
rm /autograder/results/results.json
