// Tests the files that `review` and `hand-back` write: the tables, the feedback and the gradebook.

#include "downloads.h"
#include "kata/review/report/markup.h"
#include "kata/review/report/output_files.h"

namespace kata {
namespace {

class GoingBack : public Downloads {
  protected:
    GoingBack() {
        request.operands = {folder() / "c"};
        request.out = folder() / "out";
        options.mark = true;
        write_all("c", {{"studenta_101_9001_game_of_life.h", whole("87.5")},
                        {"studentb_102_9002_game_of_life-1.h", whole("100")},
                        {"studentc_103_9003_game_of_life.h", whole("flagged")},
                        {"studentd_104_9004_one.h", whole("10")},
                        {"studentd_104_9005_two.h", whole("20")},
                        {"studente_105_text.html", ""},
                        {"studentx_199_9006_game_of_life.h", whole("0")}});
    }

    void use_gradebook(const std::string& bytes) {
        write("grades.csv", bytes);
        request.gradebook.file = folder() / "grades.csv";
    }

    // Writes the files as a review would, if each solution's tag were its score. Returns the
    // remarks and the instructions, or else the error.
    std::string send() const {
        fs::remove_all(folder() / "out");
        try {
            OutputFiles files(request, options);
            Reviews reviews = passed(class_list_of({"c"}));
            files.plan(reviews);
            for (Review& review : reviews) {
                const std::string mark = review.main_files.empty() ? "flagged" : tags_in(review)[0];
                review.mark = Mark{std::nullopt, "=why"};
                if (mark != "flagged") review.mark->score = std::stod(mark);
                review.same_as = {"classmate"};
            }
            return text_of(files.write(reviews, options));
        } catch (const UserError& error) {
            EXPECT_FALSE(fs::exists(folder() / "out"));
            return error.what();
        }
    }

    static std::string text_of(const HandBack& result) {
        return joined_by("\n", result.remarks + result.instructions);
    }

    // Saves this as marks.csv, and hands it back. Returns the same as send().
    std::string hand_back_with(const std::string& table) const try {
        write("out/marks.csv", table);
        return text_of(hand_back(folder() / "out", request.gradebook));
    } catch (const UserError& error) {
        return error.what();
    }

    std::string written(const std::string& name) const {
        return read_file(folder() / "out" / name);
    }

    std::map<std::string, std::string> feedback() const {
        Allowance allowance;
        const Unpacked zip = unpack(folder() / "out/feedback.zip", Trust::unconfined, allowance);
        std::map<std::string, std::string> files;
        for (const fs::path& file : fs::recursive_directory_iterator(*zip)) {
            if (is_file(file)) files[file.lexically_relative(*zip)] = read_file(file);
        }
        return files;
    }

    // Returns the gradebook with each of its places, "<>", filled in turn.
    static std::string with(std::string book, const Words& cells = {}) {
        for (const std::string& cell : cells) book = replaced(book, "<>", cell);
        while (contains(book, "<>")) book = replaced(book, "<>", "");
        return book;
    }

    const std::string canvas =
        "\ufeffStudent,ID,SIS Login ID,Section,Life (77),Current Score\r\n"
        ",,,,Manual Posting,\r\n"
        "    Points Possible,,,,20.00,(read only)\r\n"
        "\"Á, Élève\",101,007,\"One,\r\n\"\"two\"\"\",<>,1.50\r\n"
        "=student_b,102,b,One,<>,\r\n"
        "student_c,103,c,One,,\r\nstudent_d,104,d,One,,\r\nstudent_f,106,f,One,3,";

    Request request;
    ReviewOptions options;
};

TEST_F(GoingBack, a_canvas_export_changes_only_where_there_is_a_score) {
    use_gradebook(with(canvas, {"", "5"}));
    const std::string remarks = send();
    EXPECT_EQ(written("grades.csv"), with(canvas, {"17.5", "20"}));
    for (const char* suggestion :
         {"=student_b (102) had 5, and now has 20.", "student_c (103) is left for you to mark.",
          "student_d (104) is left for you", "student_f (106) is in the gradebook, but matches no",
          "studentx (199) matches nobody in the gradebook.", "studente (105) handed in no code"}) {
        EXPECT_TRUE(says(remarks, suggestion));
    }
    const auto files = feedback();
    EXPECT_EQ(files.size(), 5U);
    const std::string report = files.at("studenta_101_9001_feedback.md");
    EXPECT_TRUE(starts_with(report, "## Á, Élève (101)\n")) << report;
    EXPECT_TRUE(says(report, "**Score: 87.5 of 100.** =why\n"));
    EXPECT_EQ(report, written("studenta_101.md") + "\n");
    EXPECT_TRUE(says(files.at("studentd_104_9004_feedback.md"), "Score: 10 of"));
    EXPECT_TRUE(says(files.at("studentd_104_9004_feedback.md"), "Score: 20 of"));
    for (const auto& [name, text] : files) {
        for (const char* foreign : {"classmate", "/", "_900"})
            EXPECT_FALSE(contains(text, foreign)) << text;
    }
}

TEST_F(GoingBack, an_excused_student_stays_excused_unless_the_teacher_gives_a_score) {
    use_gradebook(with(canvas, {"EX"}));
    EXPECT_TRUE(says(send(), "(101) is excused in the gradebook, and stays so."));
    EXPECT_EQ(written("grades.csv"), with(canvas, {"EX", "20"}));
    hand_back_with("student,id,score,your score,your comment\n,101,87.5,50\n");
    EXPECT_EQ(written("grades.csv"), with(canvas, {"10"}));
}

TEST_F(GoingBack, the_reason_for_a_flag_is_kept_from_the_student) {
    send();
    EXPECT_TRUE(says(written("studentc_103.md"), "for your teacher to decide.** =why"));
    EXPECT_TRUE(says(feedback().at("studentc_103_9003_feedback.md"), "to decide.**\n"));
}

TEST_F(GoingBack, a_gradebook_that_is_out_of_date_is_pointed_out) {
    use_gradebook(with(canvas));
    send();
    request.gradebook = {};
    EXPECT_TRUE(says(hand_back_with(written("marks.csv")), "is from an earlier run"));
}

TEST_F(GoingBack, a_canvas_export_in_another_language_as_a_spreadsheet_saves_it) {
    const std::string book =
        "sep=;\n\xc9tudiant;Identifiant;Section;Jeu de la vie (77)\nPoints possibles;;;12,50\n"
        ";;;\n\xc1, \xc9l\xe8ve; 101 ;Un;<>\n";
    use_gradebook(with(book));
    send();
    EXPECT_EQ(written("grades.csv"), with(book, {"\"10,94\""}));
    EXPECT_TRUE(says(written("studenta_101.md"), "## Á, Élève (101)\n"));
}

TEST_F(GoingBack, a_moodle_worksheet_in_two_languages) {
    fs::remove_all(folder() / "c");
    write_all("c", {{"Élève Á_7_assignsubmission_file/game_of_life.h", whole("87.5")},
                    {"=Student B_8_assignsubmission_file_/game_of_life.h", whole("0")},
                    {"Team 1_9_assignsubmission_file/game_of_life.h", whole("100")}});
    const std::string english =
        "Identifier,\"Full name\",Group,Grade,\"Maximum Grade\",\"Last modified (grade)\"\n"
        "\"Participant 7\",\"Élève Á\",,<>,10.00,-\n\"Participant 8\",\"=Student B\",,<>,10.00,-\n"
        "\"Participant 9\",\"Student C\",,,10.00,-\n\"Participant 10\",D,\"Team 1\",,10.00,-\n";
    use_gradebook(with(english));
    EXPECT_TRUE(says(send(), "Team 1 (9) matches nobody"));
    EXPECT_EQ(written("grades.csv"), with(english, {"8.75", "0"}));
    EXPECT_TRUE(
        says(feedback().at("Élève Á_7_assignsubmission_file/feedback.md"), "## Élève Á (7)"));
    EXPECT_EQ(feedback().count("=Student B_8_assignsubmission_file_/feedback.md"), 1U);

    const std::string german =
        "\ufeffID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,\"Zuletzt geändert "
        "(Bewertung)\"\n"
        "Teilnehmer/in7,\"Élève Á\",Abgegeben,<>,\"100,00\",-\n"
        "Teilnehmer/in8,\"=Student B\",Abgegeben,<>,\"100,00\",-\n";
    use_gradebook(with(german));
    send();
    EXPECT_EQ(written("grades.csv"), with(german, {"\"87,5\"", "0"}));
}

TEST_F(GoingBack, a_moodle_number_counts_only_with_its_name) {
    fs::remove_all(folder() / "c");
    write_all("c", {{"Team 1_9_assignsubmission_file/game_of_life.h", whole("100")},
                    {"Ann ONeil_7_assignsubmission_file/game_of_life.h", whole("50")},
                    {"Participant_8_assignsubmission_file/game_of_life.h", whole("20")}});
    const std::string book =
        "Identifier,Full name,Status,Group,Grade,Maximum grade\n"
        "Participant 7,Ann O'Neil,Submitted for grading - 2 days 3 hours late - Graded,,<>,10.00\n"
        "Participant 8,,Submitted for grading,,<>,10.00\n"
        "Participant 9,Student C,No submission,Team_2,,10.00\n"
        "Participant 10,Student D,Submitted for grading,Team_1,,10.00\n";
    use_gradebook(with(book));
    const std::string said = send();
    EXPECT_TRUE(says(said, "Team 1 (9) matches nobody"));
    EXPECT_EQ(written("grades.csv"), with(book, {"5", "2"}));
    EXPECT_TRUE(says(written("marks.csv"), "\"Ann ONeil\",7,\"2 days 3 hours late\",50,"));
    EXPECT_TRUE(says(said.substr(said.find("Upload grading worksheet")), "feedback files in a zip"))
        << "the grades must go first";
}

TEST_F(GoingBack, a_moodle_scale_takes_no_numbers) {
    request.gradebook.points = 10;
    for (const std::string headings : {"Identifier,Name,Grade,Scale", "ID,Name,Bewertung,Skala"}) {
        use_gradebook(headings + "\nParticipant 7,A,,\"Poor\nGood\"\n");
        EXPECT_TRUE(says(send(), "uses a scale, and Moodle ignores a number there"));
    }
}

TEST_F(GoingBack, numbers_are_written_as_the_gradebook_writes_them) {
    for (const auto& [book, grade] :
         Files{{"Student,ID,Life (7)\nPoints,,\"1,500.00\"\nA,101,<>\n", "1312.5"},
               {"Student;ID;Life (7)\nPoints;;1.500,00\nA;101;<>\n", "\"1312,5\""},
               {"Student;ID;Life (7)\nPoints;;2\nA;101;<>\n", "\"1,75\""},
               {"Student;ID;Life (7);Total\nPoints;;2;\nA;101;<>;7.5\n", "1.75"},
               {"Student,ID,Life (7),Total\nPoints,,2,\nA,101,<>,\"7,5\"\n", "\"1,75\""}}) {
        use_gradebook(with(book));
        EXPECT_TRUE(says(send(), "Complete/Incomplete"));
        EXPECT_EQ(written("grades.csv"), with(book, {grade}));
    }
}

TEST_F(GoingBack, canvas_gets_a_file_that_opens_under_the_name_of_the_upload) {
    fs::remove_all(folder() / "c");
    const Files work = {{"game_of_life.h", whole("50")}};
    write_all("c", {{"a_101_9001_life.zip", packed(work)},
                    {"b_102_9002_life.tar.gz", packed(work, true)},
                    {"c_103_9003_essay.pdf", ""},
                    {"c_103_9004_life.zip", packed(work)},
                    {"c_103_9005_notes.txt", ""},
                    {"d_104_9006_essay.pdf", ""}});
    EXPECT_TRUE(says(send(), "d (104) handed in no code, text or zip file"));
    const auto files = feedback();
    EXPECT_EQ(files.size(), 3U);
    EXPECT_TRUE(says(files.at("c_103_9005_feedback.md"), "Score: 50 of 100"));
    for (const std::string name : {"a_101_9001_feedback.zip", "b_102_9002_feedback.tar.gz"}) {
        write(name, files.at(name));
        EXPECT_TRUE(says(output_of("cmake -E tar xf " + name + " && cat feedback.md && rm *.md"),
                         "Score: 50 of 100"));
    }
    EXPECT_TRUE(starts_with(files.at("a_101_9001_feedback.zip"), "PK"));
}

TEST_F(GoingBack, the_teachers_table_has_a_row_for_each_student_with_the_flagged_first) {
    write("c/studentf_LATE_106_9007_game_of_life.h", whole("60"));
    EXPECT_TRUE(says(send(), "It has 3 rows with no score"));
    EXPECT_EQ(written("marks.csv"),
              "\ufeffstudent,id,late,score,why,\"your score\",\"your comment\"\n"
              "studentc,103,,,\"'=why\",,\nstudentd,104,,,\"'=why =why\",,\n"
              "studente,105,,,\"'=why\",,\nstudenta,101,,87.5,\"'=why\",,\n"
              "studentb,102,,100,\"'=why\",,\nstudentf,106,late,60,\"'=why\",,\n"
              "studentx,199,,0,\"'=why\",,\n");
}

TEST_F(GoingBack, the_teachers_entries_have_the_last_word) {
    use_gradebook(with(canvas));
    send();
    // This is sorted anew, and saved by a spreadsheet that uses decimal commas.
    const std::string table =
        "Life, week 3\r\nid;student;score;Your Score;your comment;mine\r\n"
        "101;\xc1, \xc9l\xe8ve;87,5;;\"Say \"\"hi\"\";\r\n*twice*\";x\r\n"
        "102.0;=student_b;100;72,5\r\n103;student_c;;40%;\r\n104;student_d;55\r\n"
        ";;;\r\n;Average;61\r\n";
    const std::string said = hand_back_with(table);
    EXPECT_TRUE(says(said, "studentx (199) has no row in"));
    EXPECT_EQ(written("marks.csv"), table);
    const std::string open_book = replaced(canvas, "c,One,,\r\nstudent_d,104,d,One,,",
                                           "c,One,<>,\r\nstudent_d,104,d,One,<>,");
    EXPECT_EQ(written("grades.csv"), with(open_book, {"17.5", "14.5", "8", "11"}));
    const auto files = feedback();
    EXPECT_EQ(files.size(), 4U);
    EXPECT_TRUE(says(files.at("studenta_101_9001_feedback.md"), "**Score: 87.5 of 100.**"));
    EXPECT_TRUE(says(files.at("studenta_101_9001_feedback.md"), "Say \"hi\";\n\n\\*twice\\*\n"));
    EXPECT_TRUE(says(files.at("studentb_102_9002_feedback.md"), "Score: 72.5 of 100,** from your"));
    EXPECT_FALSE(contains(files.at("studentb_102_9002_feedback.md"), "Score: 100"));
    EXPECT_FALSE(contains(files.at("studentc_103_9003_feedback.md"), "to decide"));

    // A gradebook that the teacher has typed into is never replaced.
    write("out/grades.csv", "typed");
    for (int run = 0; run < 2; ++run) EXPECT_TRUE(says(hand_back_with(table), "grades-2.csv"));
    EXPECT_EQ(written("grades.csv"), "typed");
}

TEST_F(GoingBack, folders_get_their_feedback_even_if_a_spreadsheet_respells_their_names) {
    fs::remove_all(folder() / "c");
    write_all("c", {{"007/game_of_life.h", whole("10")}, {"=b/game_of_life.h", whole("20")}});
    send();
    write("out/marks.csv", "student,id,score,your score,your comment\n7,,10,70,\n'=b,,20,,Good.\n");
    EXPECT_TRUE(says(output_of("kata hand-back out"), "2. Give each student their report from"));
    EXPECT_TRUE(says(feedback().at("007.md"), "Score: 70 of 100"));
    EXPECT_TRUE(says(feedback().at("_b.md"), "\nGood.\n"));
}

TEST_F(GoingBack, a_bad_entry_is_refused_by_its_line_and_nothing_is_written) {
    EXPECT_TRUE(says(hand_back_with(""), "is not a folder that `review --out` wrote"));
    send();
    const std::string zip = written("feedback.zip");
    const std::string start = "student,id,score,your score,your comment\nstudentb,102,100,1,\n";
    for (const auto& [row, cause] :
         Files{{"studenta,101,,17/20,", "is not a score"},
               {"studenta,101,,101,", "is not a score"},
               {"studenta,101,,-1,", "is not a score"},
               {"studenta,101,,,Good, mostly", "to the right of the last heading"},
               {"studenta,101,,,\"Good", "a quote is never closed"},
               {"studenta,103,,50,", "do not belong to one of the students"},
               {"nobody,7,,50,", "do not belong to one of the students"},
               {"studentb,102,,50,", "has a second row"}}) {
        const std::string error = hand_back_with(start + row);
        EXPECT_TRUE(says(error, "marks.csv:3: "));
        EXPECT_TRUE(says(error, cause));
    }
    EXPECT_TRUE(says(hand_back_with("student,id,score\n"), "needs the headings"));
    EXPECT_EQ(written("feedback.zip"), zip);
}

TEST_F(GoingBack, it_asks_for_a_column_or_points_that_it_cannot_tell) {
    const std::string book = "Student,ID,Section,Quiz (5),Life (77),Total\nA,101,One,,<>,\n";
    use_gradebook(with(book));
    EXPECT_TRUE(says(send(), "Give --column one of these:\n  4  Quiz (5)\n  5  Life (77)"));
    for (const char* column : {"5", "Life", "Life (77)"}) {
        request.gradebook.column = column;
        request.gradebook.points = 0;
        EXPECT_TRUE(says(send(), "Life (77) has no points possible; give --points"));
        request.gradebook.points = 8;
        send();
        EXPECT_EQ(written("grades.csv"), with(book, {"7"}));
    }
}

TEST_F(GoingBack, a_bad_gradebook_is_refused_with_its_cause) {
    for (const auto& [book, cause] :
         Files{{"", "is no Canvas export or Moodle"},
               {"name,mark,note\nstudent_a,3,\n", "is no Canvas export or Moodle"},
               {std::string("PK\3\4\0", 5), "save it as CSV UTF-8"},
               {"Student,ID,Life (7)\nPoints,,5\nA,101\n", "grades.csv:3: this row has 2 cells"},
               {"Student,ID,Life (7)\nPoints,,5\nA,101,\"\nB,102,\n", "grades.csv:3: a quote"},
               {"Student,ID,Life (7)\nPoints,,\"1,000\"\nA,101,\n", "in two ways; give --points"},
               {"Student,ID,Life (7)\nPoints,,5\nA,55,\n", "has none of these students"},
               {"Identifier,Grade,Maximum\nParticipant 101,,5\n", "none of these students"}}) {
        use_gradebook(book);
        EXPECT_TRUE(says(send(), cause));
    }
}

TEST_F(GoingBack, nothing_in_the_folder_is_overwritten) {
    use_gradebook(with(canvas));
    for (const std::string name : {"grades.csv", "marks.csv", "feedback.zip", "studentb_102.md"}) {
        write("out/" + name, "work");
        Reviews reviews = passed(class_list_of({"c"}));
        EXPECT_THROW(OutputFiles(request, options).plan(reviews), UserError) << name;
        fs::remove(folder() / "out" / name);
    }
    request.out = folder() / "c/out";
    EXPECT_TRUE(says(send(), "nothing is written into the input"));
}

TEST_F(GoingBack, the_table_opens_in_excel_and_replaces_only_its_own_kind) {
    request.csv = folder() / "t.csv";
    write("t.csv", "folder,verdict,passed,tests,mistake\nof,an,earlier,release,\n");
    send();
    const std::string table = read_file(request.csv);
    EXPECT_TRUE(starts_with(table, "\ufefffolder,verdict,passed,tests,mistake,")) << table;
    EXPECT_TRUE(says(table, ",skipped,note,files,student,id,"));
    EXPECT_TRUE(says(table, ",score,why,\"same as\",\"own tests catch\"\n"));
    EXPECT_TRUE(says(table, ",87.5,\"'=why\",classmate,\n"));
    options.mark = false;
    send();
    EXPECT_FALSE(contains(read_file(request.csv), "score"));
    for (const std::string& work :
         {with(canvas), std::string("folder,size\n"), replaced(table, "\n", ",remarks\n")}) {
        write("t.csv", work);
        EXPECT_TRUE(says(send(), "is not a table as review writes it"));
        EXPECT_EQ(read_file(request.csv), work);
    }
}

TEST(Incomplete, is_no_pass_and_yields_to_a_failure_or_an_error) {
    const auto with_verdicts = [](std::initializer_list<Review::Verdict> verdicts) {
        Reviews reviews;
        for (const Review::Verdict verdict : verdicts) reviews.push_back({{}, verdict});
        return reviews;
    };
    const Reviews reviews = with_verdicts({Review::incomplete, Review::pass});
    EXPECT_EQ(exit_code_for(reviews, {}), 3);
    EXPECT_EQ(exit_code_for(reviews, {"a stray file"}), 2);
    EXPECT_EQ(exit_code_for(with_verdicts({Review::fail, Review::incomplete}), {}), 1);
    EXPECT_EQ(exit_code_for(with_verdicts({Review::incomplete, Review::missing}), {}), 1);
    EXPECT_TRUE(says(markdown_summary(reviews, {}), "1 of 2 solutions pass."));
    EXPECT_TRUE(says(markdown_report(reviews[0], "a"), "**Verdict: incomplete.**"));
    EXPECT_FALSE(contains(markdown_report(reviews[0], "a"), "Well done"));
}

}  // namespace
}  // namespace kata
