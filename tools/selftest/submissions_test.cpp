// Tests that each download gives the right rows, with the right files in each.

#include <random>

#include "downloads.h"

namespace kata {
namespace {

TEST_F(Downloads, no_name_makes_one_solution_a_version_of_another) {
    const Files monday = {{"student_a/game_of_life.h", whole("a")},
                          {"student_b_final/game_of_life.h", whole("b")}};
    const Files tuesday = {{"student_c/game_of_life.h", whole("c")}, {"student_d/", ""}};
    write_all("class/monday", monday);
    write_all("class/tuesday", tuesday);
    write("class/student_e/final 30.11/game_of_life.h", whole("e1"));
    write("class/student_e/final 02.12/game_of_life.h", whole("e2"));
    EXPECT_EQ(rows({"class"}),
              "class/monday/student_a: a [one of several in monday]\n"
              "class/monday/student_b_final: b [one of several in monday]\n"
              "class/student_e/final 02.12: e2 [one of several in student_e]\n"
              "class/student_e/final 30.11: e1 [one of several in student_e]\n"
              "class/tuesday/student_c: c\n"
              "class/tuesday/student_d: missing\nexit 1");
    write("monday.zip", packed(monday));
    write("tuesday.zip", packed({tuesday[0]}));
    EXPECT_EQ(rows({"monday.zip", "tuesday.zip"}),
              "monday.zip/student_a: a [one of several in monday.zip]\n"
              "monday.zip/student_b_final: b [one of several in monday.zip]\n"
              "tuesday.zip/student_c: c\nexit 0");
}

TEST_F(Downloads, half_solutions_of_two_students_are_not_joined) {
    EXPECT_EQ(
        rows_of_class({{"student_a/game_of_life.h", header("a")},
                       {"student_b/game_of_life.cpp", source("b")},
                       {"student_c.h", header("c")},
                       {"student_d.cpp", source("d", "student_c.h")}}),
        "c/student_a: a\nc/student_b: b missing\nc/student_c: c\nc/student_d: d missing\nexit 1");
    EXPECT_EQ(class_list_of({"c/student_b"}).submissions.at(0).sentence,
              "The header game_of_life.h is absent: no file here declares the class GameOfLife. It "
              "holds game_of_life.cpp.");
}

TEST_F(Downloads, a_classmates_copy_keeps_its_row_beside_the_hand_out) {
    EXPECT_EQ(rows_of_class({{"game_of_life.h", whole("t")},
                             {"game_of_life_test.cpp", ""},
                             {"student_a/game_of_life.h", whole("a")},
                             {"student_b/game_of_life.h", whole("a")}}),
              "c: t [one of a student's 3 solutions]\n"
              "c/student_a: a [one of a student's 3 solutions]\n"
              "c/student_b: a [one of a student's 3 solutions]\nexit 0");
}

TEST_F(Downloads, canvas_assignment) {
    const std::string uuid = "0f8fad5b-d9cb-469f-a165-70867728950e";
    EXPECT_EQ(rows_of_class({{"studenta_11_501_game_of_life-2.h", header("a")},
                             {"studenta_11_502_game_of_life-" + uuid + ".cpp", source("a")},
                             {"studenta_11_503_part-1.cpp", "int one;"},
                             {"studenta_11_504_part-2.cpp", "int two;"},
                             {"studenta_11_505_Screenshot_20260112_101530_Chrome.jpg", ""},
                             {"studenta_12_506_game_of_life.h", whole("namesake")},
                             {"student_b_LATE_13_507_life_2_1_a.hpp", whole("b")},
                             {"studentc_14_508_essay.pdf", ""},
                             {"studentd_15_509_life.zip", packed({{"x/Life.h", whole("d")}})},
                             {"studente_16_text.html", ""},
                             {"studentf_LATE_17_link.html", ""},
                             {"group1_18_510_game_of_life.h", whole("g1")},
                             {"group1_18_511_game_of_life-1.h", whole("g2")},
                             {".DS_Store", ""}}),
              "c/group1_18 (group1, 18): g1 [one of a student's 2 solutions]\n"
              "c/group1_18/game_of_life-1.h (group1, 18): g2 [one of a student's 2 solutions]\n"
              "c/student_b_13 (student_b, 13): b\n"
              "c/studenta_11 (studenta, 11): a\n"
              "c/studenta_12 (studenta, 12): namesake\n"
              "c/studentc_14 (studentc, 14): missing\n"
              "c/studentd_15 (studentd, 15): d\n"
              "c/studente_16 (studente, 16): missing\n"
              "c/studentf_17 (studentf, 17): missing\nexit 1");
    const Submissions all = class_list_of({"c"}).submissions;
    EXPECT_EQ(all.at(2).notes, Words{"Canvas marks this as late."});
    Words names;
    for (const Sources::File& file : all.at(3).sources.files) names.push_back(file.name);
    EXPECT_EQ(names, (Words{"game_of_life.h", "game_of_life.cpp", "part-1.cpp", "part-2.cpp"}));
}

TEST_F(Downloads, canvas_groups_with_numbers_in_their_names) {
    EXPECT_EQ(rows_of_class({{"2_102_9002_game_of_life.h", whole("two")},
                             {"team_1_103_9004_game_of_life.h", header("t1")},
                             {"team_1_103_9005_game_of_life.cpp", source("t1")},
                             {"team_2_104_9006_life.zip", packed({{"life.h", whole("t2")}})},
                             {"team_3_LATE_105_9007_game_of_life.h", whole("t3")},
                             {"team_4_106_text.html", ""},
                             {"cs_101_107_9008_game_of_life.h", header("cs")},
                             {"cs_101_107_9009_game_of_life.cpp", source("cs")},
                             {"studenta_11_9010_20260001_life.h", header("a")},
                             {"studenta_11_9011_20260001_life.cpp", source("a", "20260001_life.h")},
                             {"studentb_108_9012_20260002_life.h", whole("b")},
                             {"studentc_12_9013_2_life.h", whole("c")}}),
              "c/2_102 (2, 102): two\nc/cs_101_107 (cs_101, 107): cs\n"
              "c/studenta_11 (studenta, 11): a\nc/studentb_108 (studentb, 108): b\n"
              "c/studentc_12 (studentc, 12): c\nc/team_1_103 (team_1, 103): t1\n"
              "c/team_2_104 (team_2, 104): t2\nc/team_3_105 (team_3, 105): t3\n"
              "c/team_4_106 (team_4, 106): missing\nexit 1");
    // Canvas takes the first two numbers in a returned file's name for the ids.
    EXPECT_EQ(upload_named("team_1_103_9004_life.h").value_or(Upload()).feedback_name,
              "team_no1_103_9004_feedback.md");
    EXPECT_EQ(upload_named("2_102_9002_life.h").value_or(Upload()).feedback_name,
              "no2_102_9002_feedback.md");
}

TEST_F(Downloads, canvas_anonymous_and_quiz) {
    EXPECT_EQ(rows_of_class({{"anon_Xy7Qz_601_game_of_life.h", header("x")},
                             {"LATE_anon_Xy7Qz_602_game_of_life.cpp", source("x")},
                             {"anon_b2c3d_text.html", ""},
                             {"studenta101_question_55_9001_game_of_life.h", header("a")},
                             {"studenta101_question_56_9002_game_of_life.cpp", source("a")},
                             {"student_b102_question_55_9003_game_of_life.h", whole("b")}}),
              "c/anon_Xy7Qz (anon, Xy7Qz): x\nc/anon_b2c3d (anon, b2c3d): missing\n"
              "c/student_b_102 (student_b, 102): b\nc/studenta_101 (studenta, 101): a\nexit 1");
}

TEST_F(Downloads, moodle_in_folders_or_flat) {
    EXPECT_EQ(
        rows_of_class(
            {{"Student A_1_assignsubmission_file_/GameOfLife.hpp", header("a")},
             {"Student A_1_assignsubmission_file_/GameOfLife.cc", source("a", "GameOfLife.hpp")},
             {"Student B_2_assignsubmission_file/include/Life.h", header("b")},
             {"Student B_2_assignsubmission_file/src/life (1).cpp", source("b", "Life.h")},
             {"Student B_2_assignsubmission_file/src/main.cpp", "void tick() { GameOfLife{}; }"},
             {"Student B_2_assignsubmission_onlinetext/onlinetext.html", ""},
             {"Student Ç_3_assignsubmission_file_game_of_life.h", whole("c")},
             {"Student D_4_assignsubmission_file/v1/game_of_life.h", whole("d1")},
             {"Student D_4_assignsubmission_file/v2/game_of_life.h", whole("d2")},
             {"Student D_4_assignsubmission_file/v2 again/game_of_life.h", whole("d2")}}),
        "c/Student A_1 (Student A, 1): a\n"
        "c/Student B_2 (Student B, 2): b\n"
        "c/Student D_4/v1 (Student D, 4): d1 [one of a student's 2 "
        "solutions]\n"
        "c/Student D_4/v2 (Student D, 4): d2 [one of a student's 2 "
        "solutions]\n"
        "c/Student Ç_3 (Student Ç, 3): c\nexit 0");
    const Submissions all = class_list_of({"c"}).submissions;
    EXPECT_TRUE(says(all.at(0).sources.find(source_name)->text, "\"GameOfLife.cc\""));
    EXPECT_TRUE(says(all.at(1).sources.find("Life.h")->text, "\"include/Life.h\""));
    EXPECT_FALSE(all.at(1).is_one_of_several);
    EXPECT_TRUE(all.at(2).is_one_of_several);
}

TEST_F(Downloads, blackboard_attempts_supersede_only_their_own_students) {
    const auto of = [](const std::string& user, const std::string& day) {
        return "Lab_3_" + user + "_attempt_2026-" + day + "-10-15-30";
    };
    EXPECT_EQ(rows_of_class({{of("20260001", "11-30") + ".txt", ""},
                             {of("20260001", "11-30") + "_game_of_life.h", header("old")},
                             {of("20260001", "11-30") + "_game_of_life.cpp", source("old")},
                             {of("20260001", "12-02") + ".txt", ""},
                             {of("20260001", "12-02") + "_game_of_life.h", whole("a")},
                             {of("20260002", "11-29") + "_game_of_life.h", header("b")},
                             {of("20260002", "11-29") + "_game_of_life.cpp", source("old")},
                             {of("20260002", "11-30") + "_game_of_life.cpp", source("b")},
                             {of("20260002", "12-01") + "_essay.pdf", ""},
                             {of("userc", "11-28") + ".txt", ""}}),
              "c/Lab_3_20260001 (20260001, 20260001): a\nc/Lab_3_20260002 (20260002, 20260002): b\n"
              "c/Lab_3_userc (userc, userc): missing\nexit 1");
    EXPECT_EQ(class_list_of({"c"}).submissions.at(1).notes,
              Words{"game_of_life.cpp of 2026-11-29-10-15-30 is superseded by a later attempt."});
}

TEST_F(Downloads, gradescope_export) {
    EXPECT_EQ(rows_of_class({{"export/submission_71/game_of_life.h", whole("a")},
                             {"export/submission_72/notes.txt", ""},
                             {"export/grades.csv", ""},
                             {"export/submission_metadata.yml", ""}}),
              "c/export/submission_71 (, 71): a\nc/export/submission_72 (, 72): missing\nexit 1");
    EXPECT_THROW(class_list_of({"c/export/grades.csv", "c/export/submission_metadata.yml"}),
                 UserError);
}

TEST_F(Downloads, files_that_cannot_be_paired_are_not) {
    const std::string why =
        " cannot be paired: as in a folder from Google Classroom, nothing says whose each file "
        "is.\n";
    EXPECT_EQ(rows_of_class({{"game_of_life.h", whole("a")},
                             {"game_of_life(1).h", header("b")},
                             {"game_of_life (2).h", whole("c")},
                             {"game_of_life.cpp", source("b")}}),
              "c/game_of_life: a\nc/game_of_life (2): c\n? c/game_of_life(1).h" + why +
                  "? c/game_of_life.cpp" + why + "exit 2");
    EXPECT_EQ(class_list_of({"c"}).submissions.at(0).sources.files.size(), 1U);
    write_all("d", {{"studenta_1_2_one.h", header("1")},
                    {"studenta_1_3_two.h", header("2")},
                    {"studenta_1_4_tick.cpp", source("3")}});
    EXPECT_EQ(rows({"d"}),
              "d/studenta_1 (studenta, 1): not judged: tick.cpp cannot be paired: nothing says "
              "whether its header is one.h or two.h.\nexit 2");
}

TEST_F(Downloads, a_name_must_fit_a_form_whole) {
    for (const char* name :
         {"Screenshot_20260112_101530_Chrome.jpg", "screenshot_20260112_101530_chrome.jpg",
          "IMG_1234_5678_edit.png", "game_of_life_2026_11_12_final.h", "cs_101_2026_fall/",
          "notes_attempt_2.txt", "submission_3.pdf", "old submission_3/"}) {
        EXPECT_FALSE(upload_named(name)) << name;
    }
    write("cs_101_2026_fall.zip", packed({{"student_a/game_of_life.h", whole("a")},
                                          {"student_b/submission_1/game_of_life.h", whole("b")},
                                          {"Screenshot_20260112_101530_Chrome.jpg", ""}}));
    EXPECT_EQ(rows({"cs_101_2026_fall.zip"}),
              "cs_101_2026_fall.zip/student_a: a\ncs_101_2026_fall.zip/student_b/submission_1: b\n"
              "? cs_101_2026_fall.zip/Screenshot_20260112_101530_Chrome.jpg is not in any "
              "student's folder or upload.\nexit 2");
}

TEST_F(Downloads, one_student_in_two_downloads_has_two_rows_that_say_so) {
    write("first.zip", packed({{"studenta_1_2_game_of_life.h", whole("1")}}));
    write("second.zip", packed({{"studenta_LATE_1_3_game_of_life.h", whole("2")}}));
    EXPECT_EQ(rows({"first.zip", "second.zip"}),
              "first.zip/studenta_1 (studenta, 1): 1 [one of a student's 2 solutions]\n"
              "second.zip/studenta_1 (studenta, 1): 2 [one of a student's 2 solutions]\nexit 0");
}

TEST_F(Downloads, a_solutions_folder_is_read_as_check_reads_it) {
    const std::vector<Files> folders = {
        {{"game_of_life.h", header("a")}, {"game_of_life.cpp", source("a", "Game_Of_Life.h")}},
        {{"game_of_life.h", header("a")}, {"game_of_life.cpp", whole("a")}},
        {{"game_of_life.h", "#pragma once"}, {"game_of_life.cpp", whole("a")}},
        {{"game_of_life.h", "#include \"inner/life.h\""}, {"inner/life.h", whole("a")}},
        {{"game_of_life.h", "class Misspelled {};"}, {"docs/notes.md", ""}, {"report.pdf", ""}},
        {{"game_of_life.h", header("a")},
         {"game_of_life.cpp", "int a;"},
         {"tick.cpp", source("a")}},
        {{"game_of_life.h", whole("a")}, {"grid.h", ""}, {"my_test.cpp", header("mock")}}};
    for (const Files& files : folders) {
        fs::remove_all(folder() / "s");
        write_all("s", files);
        const ClassList class_list = class_list_of({"s"});
        ASSERT_EQ(class_list.submissions.size(), 1U) << rows({"s"});
        EXPECT_EQ(class_list.submissions[0].sources.files, read_sources(folder() / "s").files);
        EXPECT_EQ(class_list.unplaced, Words());
    }
}

TEST_F(Downloads, forks_are_judged_by_the_students_own_work) {
    const auto copy = [this](const std::string& stem, const std::string& to) {
        for (const std::string ending : {".h", ".cpp"})
            write(to + "/game_of_life" + ending,
                  "// Mine.\r\n" + read_file(checkout / (stem + ending)));
    };
    for (const std::string who : {"a", "b", "c", "d"}) {
        copy(".meta/example", "f/" + who);
        write_all("f/" + who, {{"README.md", ""},
                               {"game_of_life_test.cpp", ""},
                               {"docs/students.md", ""},
                               {".approaches/a/game_of_life.h", whole("ours")},
                               {"tools/kata/game_of_life.h", whole("ours")},
                               {"test/probe/game_of_life.h", whole("ours")},
                               {"build/CMakeCache.txt", ""},
                               {"build/copy/game_of_life.h", whole("ours")}});
    }
    write("f/a/my-life/game_of_life.h", whole("a"));
    copy(".meta/starter/game_of_life", "f/b/my-life");
    write("f/d/one/game_of_life.h", whole("d1"));
    write("f/d/two/game_of_life.h", whole("d2"));
    copy(".meta/earlier/reference-db5b20a/game_of_life", "f/e");
    copy(".meta/earlier/starter-db5b20a/game_of_life", "f/e/my-life");
    copy(".meta/earlier/reference-9028e0f/game_of_life", "f/f");
    copy(".meta/starter/game_of_life", "f/g");
    EXPECT_EQ(rows({"f"}),
              "f/a: a\nf/b: not started [only the reference solution]\n"
              "f/c: not started [only the reference solution]\n"
              "f/d/one: d1 [one of a student's 2 solutions]\n"
              "f/d/two: d2 [one of a student's 2 solutions]\n"
              "f/e: not started [only the reference solution]\n"
              "f/f:  [only the reference solution]\nf/g: not started [only the untouched starter]\n"
              "exit 1");
}

TEST_F(Downloads, only_untouched_work_is_not_started) {
    output_of("kata start c/a && for s in b c d e f g; do cp -r c/a c/$s; done");
    write("c/b/life.cpp", "class Life { void tick() {} };");
    write("c/c/solution.txt", whole("c"));
    write("c/d/photo.jpg", "");
    write("c/e/my_test.cpp", "TEST(Mine, one) {}");
    write("c/f/game_of_life.cpp", read_file(folder() / "c/a/game_of_life.cpp") +
                                      "// int count = 0;\n// count += board[0][0];\n");
    write("c/g/life.cpp", whole("g"));
    const std::string note = " [only the untouched starter]\n";
    EXPECT_EQ(rows({"c"}), "c/a: not started" + note + "c/b: missing" + note + "c/c: missing" +
                               note + "c/d: missing" + note + "c/e: missing" + note +
                               "c/f: missing" + note + "c/g: g\nexit 1");
    EXPECT_TRUE(says(class_list_of({"c/c"}).submissions.at(0).sentence,
                     "there may be work in solution.txt."));
}

TEST_F(Downloads, a_spare_copy_is_listed_and_passed_over) {
    const std::string moodle = "Student D_4_assignsubmission_file/";
    Files files = {{"a/game_of_life (1).cpp", source("old")},
                   {"b/game_of_life (1).h", header("old")},
                   {"b/game_of_life (1).cpp", source("old")},
                   {"c/old.cpp", source("old")},
                   {moodle + "game_of_life - Copy.cpp", whole("old")}};
    for (const std::string& student : Words{"a/", "b/", "c/", moodle}) {
        files.emplace_back(student + "game_of_life.h", header("new"));
        files.emplace_back(student + "game_of_life.cpp", source("new"));
    }
    EXPECT_EQ(rows_of_class(files),
              "c/a: new [passed over game_of_life (1).cpp]\n"
              "c/b: new [passed over game_of_life (1).cpp]\nc/c: new [passed over old.cpp]\n"
              "c/Student D_4 (Student D, 4): new [passed over game_of_life - Copy.cpp]\nexit 0");
    EXPECT_EQ(class_list_of({"c/a"}).submissions.at(0).notes,
              Words{"game_of_life (1).cpp is a spare copy, and was not judged."});

    // Beside the untouched starter, the copy is the student's work.
    for (const std::string name : {header_name, source_name})
        write("e/" + name, read_file(checkout / ".meta/starter" / name));
    write("e/game_of_life (1).cpp", whole("e"));
    EXPECT_EQ(rows({"e"}), "e: e\nexit 0");
}

TEST_F(Downloads, no_link_is_followed_and_none_is_left_out_in_silence) {
    write("elsewhere/game_of_life.h", whole("a"));
    write("c/b/notes.txt", "");
    write("c/d/game_of_life.cpp", source("d"));
    fs::create_symlink("../elsewhere", folder() / "c/a");
    fs::create_symlink("../../elsewhere", folder() / "c/b/life");
    fs::create_symlink("../../elsewhere/game_of_life.h", folder() / "c/d/game_of_life.h");
    const std::string why = " is a link, which is followed only if you name it.\n";
    EXPECT_EQ(rows({"c"}), "c/b: not judged: life" + why + "c/d: not judged: game_of_life.h" + why +
                               "c/a: not judged: a" + why + "exit 2");
    EXPECT_EQ(rows({"c/a"}), "c/a: a\nexit 0");
    write("e/real.h", whole("e"));
    fs::create_symlink("real.h", folder() / "e/game_of_life.h");
    EXPECT_EQ(rows({"e"}), "e: e\nexit 0");
    EXPECT_TRUE(says(rows({"c/a", "gone"}), "c/a: a\ngone: not judged: gone cannot be read"));
}

// Classes of random layout and names, in which each solution and each student has a tag.
class RandomClasses : public Downloads {
  protected:
    struct Planted {
        std::string student;
        std::string attempt;  // This is set if a later attempt may supersede the solution.
    };

    std::size_t below(std::size_t count) { return random_() % count; }
    std::string one_of(const Words& words) { return words[below(words.size())]; }
    std::string folder_name() {
        return one_of({"final", "old", "v", "src", "monday", "section ", "hw", "Übung", "life",
                       "final 30.", "submission_", "copy_1_2_", "2026-01-1", "students"}) +
               std::to_string(++count_);
    }

    // Each file's name is `prefix` and its own. Where names are given out flat, folders are zipped.
    void plant(Files& files, const std::string& prefix, const Planted& planted, bool flat) {
        const std::string tag = std::to_string(++count_);
        planted_[tag] = planted;
        const std::string stem =
            one_of({"game_of_life", "game_of_life", "GameOfLife", "life_final"});
        const std::string name = stem + one_of({".h", ".h", ".hpp"});
        const bool split = below(4) == 0;
        Files own = {{(split ? "include/" : "") + name, header(tag)},
                     {(split ? "src/" : "") + stem + ".cpp", source(tag, name)}};
        if (below(2) == 0) own = {{name, whole(tag)}};
        if (below(3) == 0) own.emplace_back("Screenshot_20260112_101530_Chrome.jpg", "");
        if ((flat && split) || below(8) == 0) own = {{folder_name() + ".zip", packed(own)}};
        for (const auto& [file, text] : own) files.emplace_back(prefix + file, text);
    }

    enum Layout { canvas, quiz, anonymous, blackboard, moodle, gradescope, folders, layouts };

    void add_student(Files& files, const std::string& place, Layout layout, bool has_code) {
        const std::string id = std::to_string(1000 + ++count_);
        const std::string name = "pupil" + id + one_of({"x", "final", "old", "v2x"});
        const std::string late = one_of({"", "LATE_"});
        const std::size_t versions = has_code && layout >= blackboard ? 1 + below(3) : 1;
        for (std::size_t version = 1; version <= versions; ++version) {
            const std::string attempt = "2026-12-0" + std::to_string(version) + "-10-00-00";
            const std::string prefixes[] = {name + "_" + late + id + "_77_",
                                            name + id + "_question_55_77_",
                                            late + "anon_" + name + "_77_",
                                            "Lab_3_" + name + "_attempt_" + attempt + "_",
                                            name + "_" + id + "_assignsubmission_file/",
                                            "submission_" + id + "/",
                                            name + "/"};
            std::string prefix = place + prefixes[layout];
            if (!has_code) {
                without_code_.push_back(id);
                files.emplace_back(prefix + "essay.pdf", "");
                return;
            }
            const bool is_flat = layout < moodle;
            if (!is_flat && (versions > 1 || below(3) == 0)) prefix += folder_name() + "/";
            plant(files, prefix, {name, is_flat && version < versions ? attempt : ""}, is_flat);
        }
    }

    void check_class(unsigned seed) {
        random_.seed(seed);
        planted_.clear();
        without_code_.clear();
        Files files;
        for (std::size_t section = 0, count = 1 + below(3); section < count; ++section) {
            const Layout layout = below(4) == 0 ? folders : static_cast<Layout>(below(layouts));
            const bool is_at_top = layout != gradescope && below(3) == 0;
            const std::string place = is_at_top ? "" : folder_name() + "/";
            for (std::size_t left = 1 + below(4); left > 0; --left)
                add_student(files, place, layout, left == 1 || below(4) > 0);
            if (layout == gradescope) files.emplace_back(place + "submission_metadata.yml", "");
        }
        const std::string name = "class" + std::to_string(seed) + (below(3) == 0 ? ".zip" : "");
        is_archive(name) ? write(name, packed(files)) : write_all(name, files);

        std::map<std::string, int> judged;
        std::map<std::string, std::string> reports;
        std::string missing;
        for (const Review& row : passed(class_list_of({name}))) {
            if (row.verdict == Review::missing && row.main_files.empty()) {
                missing += row.title + "\n";
                continue;
            }
            ASSERT_EQ(tags_in(row).size(), 1U) << rows({name});
            ++judged[tags_in(row)[0]];
            reports[planted_.at(tags_in(row)[0]).student] += markdown_report(row, row.title);
        }
        for (const std::string& id : without_code_) EXPECT_TRUE(says(missing, id)) << rows({name});
        for (const auto& [tag, planted] : planted_) {
            const bool is_superseded =
                !planted.attempt.empty() &&
                contains(reports[planted.student], planted.attempt + " is superseded");
            EXPECT_EQ(judged[tag], is_superseded ? 0 : 1) << tag << " in\n" << rows({name});
            for (const auto& [student, report] : reports)
                EXPECT_TRUE(student == planted.student || !contains(report, planted.student))
                    << report;
        }
    }

  private:
    std::mt19937 random_;
    int count_ = 0;
    std::map<std::string, Planted> planted_;
    Words without_code_;  // Their ids.
};

TEST_F(RandomClasses, every_solution_is_judged_or_superseded_by_its_own_student) {
    for (unsigned seed = 1; seed <= 200 && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        check_class(seed);
    }
}

}  // namespace
}  // namespace kata
