// A problem of the machine or the folder is an error, and never the student's verdict.

#include "in_folder.h"

namespace kata {
namespace {

class SetUpErrors : public InFolder {
  protected:
    const std::string plain = from_gallery("correct/plain");
    const std::string with_birth = replaced(plain, "born = n == 3", "born = n == birth");
};

TEST_F(SetUpErrors, review_reads_nothing_outside_a_submission) {
    write("class/note.txt", "my private note");
    write("class/b/game_of_life.h", "#include \"part.txt\"\n" + plain);
    write("class/c/game_of_life.h", "#include \"up/note.txt\"\n" + plain);
    write("class/d/real.h", plain);
    const std::string output = output_of(
        "cd class && mkdir a && ln -s ../note.txt a/game_of_life.h && ln -s ../note.txt b/part.txt "
        "&& "
        "ln -s .. c/up && ln -s real.h d/game_of_life.h && ln -s ../note.txt d/spare.h && "
        "kata review a b c d",
        2);
    EXPECT_FALSE(contains(output, "private note"));
    for (const char* file : {"** game_of_life.h", "** b/part.txt", "** up"})
        EXPECT_TRUE(says(output, std::string(file) + " is a link"));
    EXPECT_TRUE(says(output, "| d | pass |"));
}

TEST_F(SetUpErrors, a_full_disk_is_not_a_failure_to_compile) {
    if (!can_confine()) GTEST_SKIP() << "needs bubblewrap";
    write("s/game_of_life.h", plain);
    const std::string output = output_of(
        "cache=$(dirname \"$KATA\")/cache; mkdir -p \"$cache\"; "
        "bwrap --dev-bind / / --size 65536 --tmpfs \"$cache\" \"$KATA\" check s",
        2);
    EXPECT_TRUE(says(output, "No space left on device"));

    write("s/game_of_life.h", "#error No space left on device\n");
    output_of("kata check s", 1);
}

TEST_F(SetUpErrors, sanitizers_that_cannot_start_are_not_a_failing_solution) {
    write("s/game_of_life.h", plain);
    const std::string check = "kata check s --test a_cell_alone_dies";
    const std::string output = output_of(check + " && ulimit -v 8000000 && " + check, 2);
    EXPECT_TRUE(says(output, "could not start, through no fault of the solution"));
    EXPECT_TRUE(says(output, "ulimit -v"));
}

TEST_F(SetUpErrors, an_unreadable_folder_is_not_missing) {
    write("s/game_of_life.h", plain);
    // Root can read anything, unless it gives that up.
    const std::string user =
        "chmod 0 s; as=; [ $EUID = 0 ] && as='setpriv --bounding-set=-all'; $as \"$KATA\" ";
    EXPECT_TRUE(says(output_of(user + "check s", 2), "s cannot be read: Permission denied"));
    EXPECT_TRUE(
        says(output_of(user + "review s --unconfined", 2), "cannot be read: Permission denied"));
    output_of("chmod 700 s");
}

TEST_F(SetUpErrors, a_confined_review_works_with_a_compiler_anywhere) {
    if (!can_confine()) GTEST_SKIP() << "needs bubblewrap";
    write("s/game_of_life.h", "#include <birth.h>\n#include <more.h>\n" + with_birth);
    write("elsewhere/more.h", "");
    write("tools/include/birth.h", "const int birth = 3;");
    write("tools/bin/my-c++", "#!/bin/sh\nexec c++ -isystem \"${0%/bin/*}/include\" \"$@\"\n");
    const std::string output = output_of(
        "chmod +x tools/bin/* && CPATH=$PWD/elsewhere CXX=$PWD/tools/bin/my-c++ kata review s");
    EXPECT_TRUE(says(output, "Verdict: pass"));
    EXPECT_FALSE(contains(output, "not confined"));
}

TEST_F(SetUpErrors, a_solution_is_all_that_it_includes) {
    write("s/game_of_life.h", "#define PART \"my parts/outer.inc\"\n#include PART\n" + with_birth);
    write("s/my parts/outer.inc", "#include \"inner.inc\"");
    write("s/my parts/inner.inc", "const int birth = 3;");
    EXPECT_TRUE(says(output_of("kata check s"), "is right"));
}

}  // namespace
}  // namespace kata
