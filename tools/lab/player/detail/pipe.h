#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <utility>

#include "lab/core/error.h"

namespace life::player {

// Both ends close with the object, and neither passes to a program that is started.
struct Pipe {
    Pipe() {
        int ends[2];
        if (pipe(ends) != 0) throw Error("cannot make a pipe: too many files are open");
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        read_end = ends[0];
        write_end = ends[1];
    }
    ~Pipe() {
        close_end(read_end);
        close_end(write_end);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    static void close_end(int& end) {
        if (end >= 0) close(std::exchange(end, -1));
    }
    static void never_block(int end) { fcntl(end, F_SETFL, O_NONBLOCK); }

    int read_end;
    int write_end;
};

}  // namespace life::player
