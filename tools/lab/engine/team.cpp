#include "lab/engine/detail/team.h"

#include <algorithm>
#include <chrono>
#include <system_error>

namespace life::detail {

Team::~Team() {
    dismissed_ = true;
    for (auto& thread : threads_) thread.join();
}

int Team::size() {
    if (size_ == 0) size_ = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return size_;
}

void Team::run(std::int64_t count, const Task& task) {
    if (count == 1) return task(0);
    grow_to(std::min<std::int64_t>(count, size()));
    task_ = &task;
    count_ = count;
    unfinished_ = count;
    unclaimed_ = count;
    while (unfinished_ > 0) {
        if (!take_task()) std::this_thread::yield();
    }
}

void Team::grow_to(std::int64_t threads) {
    try {
        while (static_cast<std::int64_t>(threads_.size()) + 1 < threads) {
            threads_.emplace_back([this] { serve(); });
        }
    } catch (const std::system_error&) {
        // The system has no more threads to give; those we have will do the work.
        size_ = static_cast<int>(threads_.size()) + 1;
    }
}

bool Team::take_task() {
    auto left = unclaimed_.load();
    while (left > 0) {
        if (unclaimed_.compare_exchange_weak(left, left - 1)) {
            (*task_)(count_ - left);
            --unfinished_;
            return true;
        }
    }
    return false;
}

void Team::serve() {
    // Jobs follow each other within microseconds, sooner than a sleeping thread can be woken.
    constexpr int patience = 2000;
    for (int idle = 0; !dismissed_;) {
        if (take_task()) {
            idle = 0;
        } else if (idle < patience) {
            ++idle;
            std::this_thread::yield();
        } else {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    }
}

}  // namespace life::detail
