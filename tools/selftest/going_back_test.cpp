// The table, the reports and the gradebook that a review writes.

#include "downloads.h"
#include "kata/review/report/hand_back.h"
#include "kata/review/report/markup.h"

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
        request.gradebook = folder() / "grades.csv";
    }

    // Each solution's mark is its score. Returns the remarks, or else the error.
    std::string send() const {
        fs::remove_all(folder() / "out");
        try {
            HandBack hand_back(request, options);
            Reviews reviews = passed(roll_of({"c"}));
            hand_back.prepare(reviews);
            for (Review& review : reviews) {
                const std::string mark =
                    review.main_files.empty() ? "flagged" : marks_in(review)[0];
                review.mark = Mark{std::nullopt, "=why", {"one *edit*"}};
                if (mark != "flagged") review.mark->score = std::stod(mark);
                review.same_as = {"classmate"};
            }
            return joined_by("\n", hand_back.write(reviews, options));
        } catch (const UserError& error) {
            EXPECT_FALSE(fs::exists(folder() / "out"));
            return error.what();
        }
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

    // The gradebook with each of its places, "<>", filled in turn.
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
          "studentx_199 matches nobody in the gradebook.", "studente_105 handed in no file"}) {
        EXPECT_TRUE(says(remarks, suggestion));
    }
    const auto files = feedback();
    EXPECT_EQ(files.size(), 5U);
    const std::string report = files.at("studenta_101_9001_feedback.md");
    EXPECT_TRUE(starts_with(report, "## Á, Élève (101)\n")) << report;
    EXPECT_TRUE(says(report, "**Score: 87.5 of 100.** =why\n"));
    EXPECT_TRUE(says(report, "- one \\*edit\\*\n"));
    EXPECT_EQ(report, written("studenta_101.md") + "\n");
    EXPECT_TRUE(says(files.at("studentd_104_9004_feedback.md"), "Score: 10 of"));
    EXPECT_TRUE(says(files.at("studentd_104_9004_feedback.md"), "Score: 20 of"));
    for (const auto& [name, text] : files) {
        for (const char* foreign : {"classmate", "/", "_900"})
            EXPECT_FALSE(contains(text, foreign)) << text;
    }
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
    EXPECT_TRUE(says(send(), "Team 1_9 matches nobody"));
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

TEST_F(GoingBack, it_asks_for_a_column_or_points_that_it_cannot_tell) {
    const std::string book = "Student,ID,Section,Quiz (5),Life (77),Total\nA,101,One,,<>,\n";
    use_gradebook(with(book));
    EXPECT_TRUE(says(send(), "Give --column one of these:\n  4  Quiz (5)\n  5  Life (77)"));
    for (const char* column : {"5", "Life", "Life (77)"}) {
        request.column = column;
        request.points = 0;
        EXPECT_TRUE(says(send(), "Life (77) has no points possible; give --points"));
        request.points = 8;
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
               {"Student,ID,Life (7)\nPoints,,\"1,000\"\nA,101,\n", "give --points"},
               {"Student,ID,Life (7)\nPoints,,5\nA,55,\n", "has none of these students' ids"},
               {"Identifier,Grade,Maximum\nParticipant 101,,5\n", "none of these students' ids"}}) {
        use_gradebook(book);
        EXPECT_TRUE(says(send(), cause));
    }
}

TEST_F(GoingBack, nothing_in_the_folder_is_overwritten) {
    use_gradebook(with(canvas));
    for (const std::string name : {"grades.csv", "feedback.zip", "studentb_102.md"}) {
        write("out/" + name, "work");
        Reviews reviews = passed(roll_of({"c"}));
        EXPECT_THROW(HandBack(request, options).prepare(reviews), UserError) << name;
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

TEST(Incomplete, is_no_pass_and_yields_to_a_failure_or_trouble) {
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
