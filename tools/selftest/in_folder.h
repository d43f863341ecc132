#pragma once

// Helpers for tests that run commands in a temporary folder.

#include <gtest/gtest.h>

#include <cstdlib>

#include "explain/wording.h"
#include "kata/cli/console.h"
#include "kata/plumbing.h"
#include "paths.h"

namespace kata {

inline const fs::path checkout = SOURCE_DIR;
inline const fs::path gallery = checkout / "tools/selftest/gallery";

inline ::testing::AssertionResult says(const std::string& text, const std::string& part) {
    if (contains(text, part)) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "no '" << part << "' in:\n" << text;
}

inline ::testing::AssertionResult ends_with_code(const ProcessResult& outcome, int code) {
    if (outcome.status == code && outcome.stopped.empty()) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << "exit code " << outcome.status << " " << outcome.stopped << ":\n"
           << outcome.output;
}

inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
    const std::size_t found = text.find(old);
    if (found == std::string::npos) throw std::logic_error("no '" + old + "' to replace");
    return text.replace(found, old.size(), with);
}

// What follows the label, on each line that has it.
inline Words after_label(const std::string& text, const std::string& label) {
    Words found;
    for (const std::string& line : split(text, '\n')) {
        if (starts_with(line, label)) found.push_back(line.substr(label.size()));
    }
    return found;
}

inline bool can_confine() {
    return run({"bash", "-c", "bwrap --unshare-all --ro-bind / / --proc /proc true"}, "/", {}, {})
        .succeeded();
}

// An empty folder, with a space in its name, in which to use the project as a person would.
class InFolder : public ::testing::Test {
  protected:
    InFolder() {
        std::string name = (fs::temp_directory_path() / "kata test XXXXXX").string();
        if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
        folder_ = name;
    }
    ~InFolder() override { fs::remove_all(folder_); }

    const fs::path& folder() const { return folder_; }

    // The line may use $KATA for the tool, and $CHECKOUT, $BUILD and $GALLERY for those folders.
    // The CMake option "$PREBUILT" saves compiling the support library again.
    ProcessResult shell(const std::string& line) const {
        const std::string build = BUILD_DIR;
        const std::string prebuilt = std::string("PREBUILT=-DKATA_PREBUILT=") + SUPPORT_LIBRARY;
        static const bool confined = can_confine();  // The tests also pass where it cannot work.
        return run(
            {"bash", "-c",
             R"(kata() { [[ $1 == review ]] && set -- "$@" $UNCONFINED; "$KATA" "$@"; }; )" + line},
            folder_,
            {"KATA=" + build + "/tools/kata/game-of-life-kata", "CHECKOUT=" + checkout.string(),
             "BUILD=" + build, "GALLERY=" + gallery.string(), prebuilt,
             "MAKEFLAGS=", confined ? "UNCONFINED=" : "UNCONFINED=--unconfined"},
            {300});
    }

    // The output of a line that must end with this exit code.
    std::string output_of(const std::string& line, int code = 0) const {
        const ProcessResult outcome = shell(line);
        EXPECT_TRUE(ends_with_code(outcome, code)) << line;
        return outcome.output;
    }

    void write(const fs::path& name, const std::string& text) const {
        fs::create_directories((folder_ / name).parent_path());
        replace_file(folder_ / name, text);
    }

    static std::string from_gallery(const std::string& name) {
        return read_file(gallery / name / "game_of_life.h");
    }

    // The seven entries that must work alone, with the reference solution as the solution.
    void copy_kata(const fs::path& name) const {
        write(name / "game_of_life.h", read_file(checkout / ".meta/example.h"));
        write(name / "game_of_life.cpp", read_file(checkout / ".meta/example.cpp"));
        for (const char* entry :
             {"CMakeLists.txt", "game_of_life_test.cpp", "README.md", ".exercism", "test"}) {
            fs::copy(checkout / entry, folder_ / name / entry, fs::copy_options::recursive);
        }
    }

  private:
    fs::path folder_;
};

}  // namespace kata
