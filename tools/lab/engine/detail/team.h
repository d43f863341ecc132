#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

namespace life::detail {

// Threads that share out numbered tasks. They start with the first job that has more than one
// task, and between jobs they spin, so a team should last no longer than one call of advance().
class Team {
  public:
    using Task = std::function<void(std::int64_t)>;

    // `size` counts the calling thread, which works too; 0 is one thread a core.
    explicit Team(int size) : size_(size) {}
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    ~Team();

    int size();

    // Calls task(0) to task(count - 1) and returns when all are done. A task must not throw.
    void run(std::int64_t count, const Task& task);

  private:
    void grow_to(std::int64_t threads);
    bool take_task();
    void serve();

    int size_;
    std::vector<std::thread> threads_;
    const Task* task_ = nullptr;
    std::int64_t count_ = 0;
    std::atomic<std::int64_t> unclaimed_{0};
    std::atomic<std::int64_t> unfinished_{0};
    std::atomic<bool> dismissed_{false};
};

}  // namespace life::detail
