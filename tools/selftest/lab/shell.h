// The fixture for tests that run the `life` command through a shell.

#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

namespace life {

// Runs shell commands in an empty folder, with the `life` under test first on the PATH.
class ShellTest : public testing::Test {
  protected:
    struct Result {
        int status;
        std::string out;
        std::string err;
    };

    void SetUp() override {
        std::string name = std::filesystem::temp_directory_path() / "life-test-XXXXXX";
        ASSERT_NE(::mkdtemp(name.data()), nullptr);
        root_ = name;
        std::filesystem::create_directory(path(""));
    }

    void TearDown() override { std::filesystem::remove_all(root_); }

    std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }

    Result shell(const std::string& script) const {
        write("../script", "PATH=\"" LIFE_FOLDER ":$PATH\"\n" + script);
        const std::string command =
            "cd '" + path("").string() + "' && sh ../script </dev/null >../out 2>../err";
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), read("../out"), read("../err")};
    }

    // The output of a script that must succeed.
    std::string output_of(const std::string& script) const {
        const Result result = shell(script);
        EXPECT_EQ(result.status, 0) << script << '\n' << result.err;
        return result.out;
    }

    void write(const std::string& name, const std::string& text) const {
        std::ofstream(path(name), std::ios::binary) << text;
    }

    std::string read(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream(path(name), std::ios::binary).rdbuf();
        return text.str();
    }

    // Sorted, hidden ones included, each followed by a space.
    std::string file_names() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(path(""))) {
            names.insert(entry.path().filename());
        }
        std::string text;
        for (const std::string& name : names) text += name + " ";
        return text;
    }

  private:
    std::filesystem::path root_;
};

}  // namespace life
