#pragma once

#include <string>

namespace kata {

// The result of a check, for EXPECT_TRUE. A failure carries its explanation.
struct [[nodiscard]] Verdict {
    bool passed = true;
    std::string explanation;

    explicit operator bool() const { return passed; }

    // GoogleTest's AssertionResult. As a template it needs no GoogleTest header here.
    template <class Result, class = decltype(&Result::failure_message)>
    operator Result() const {
        return Result(passed) << "\n\n" + explanation;
    }

    // Catch2 prints the operand of a failed CHECK.
    template <class Stream>
    friend Stream& operator<<(Stream& stream, const Verdict& verdict) {
        stream << verdict.explanation;
        return stream;
    }
};

}  // namespace kata
