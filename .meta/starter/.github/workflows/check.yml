name: Check

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y libgtest-dev
      - run: cmake -B build
      - name: Show the verdict
        run: cmake --build build --target check --parallel 2
      - name: Fail unless every test passes
        run: ctest --test-dir build --no-tests=error --stop-on-failure
