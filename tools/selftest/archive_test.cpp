// Tests that odd, damaged and oversized archives cost no more rows than they must.

#include "downloads.h"

namespace kata {
namespace {

using Archives = Downloads;

TEST_F(Archives, names_in_an_old_code_page_lose_nobody) {
    write("c.zip", packed({{"student_a/game_of_life.h", whole("a")},
                           {"student_b/Erkl\x84rung.pdf", ""},
                           {"student_b/game_of_life.h", whole("b")},
                           {"student_c\\\x9a"
                            "bung\\game_of_life.h",
                            whole("c")},
                           {"student_é/game_of_life.h", whole("e")}}));
    EXPECT_EQ(rows({"c.zip"}),
              "c.zip/student_a: a\nc.zip/student_b: b\nc.zip/student_c/?bung: c\n"
              "c.zip/student_é: e\nexit 0");
}

TEST_F(Archives, a_bad_entry_costs_only_its_own_row) {
    std::string deep = packed({{"game_of_life.h", whole("deep")}});
    for (int depth = 0; depth < 3; ++depth) deep = packed({{"deep.zip", deep}});
    const std::string huge(5U << 20U, ' ');
    std::string bytes = packed({{"bad/game_of_life.h", whole("bad")},
                                {"cut.zip", "PK\3\4 and no more"},
                                {"deep.zip", deep},
                                {"good/game_of_life.h", whole("good")},
                                {"good/video.mp4", huge},
                                {"good/.venv/python", "-> /usr/bin/python"},
                                {"huge/game_of_life.h", huge},
                                {"link/game_of_life.h", whole("link")},
                                {"link/note.h", "-> ../../secret"},
                                {"path/../../escaped.h", ""},
                                {"twice/game_of_life.h", whole("1")},
                                {"twice/game_of_life.h", whole("2")},
                                {"videoonly_1_2_demo.mp4", huge}});
    const std::size_t end = bytes.find("PK\7\10");
    bytes.replace(end - 30, 8, 8, '\xff');
    write("c.zip", bytes);
    EXPECT_EQ(rows({"c.zip"}),
              "c.zip/bad: not judged: game_of_life.h is damaged, or needs a password.\n"
              "c.zip/cut.zip: not judged: cut.zip is damaged, or is no archive.\n"
              "c.zip/deep.zip/deep.zip/deep.zip/deep.zip: not judged: deep.zip is over the limit "
              "of 4 archives within one another.\n"
              "c.zip/good: good\n"
              "c.zip/huge: not judged: game_of_life.h is over the limit of 4 MB.\n"
              "c.zip/link: not judged: note.h is a link.\n"
              "c.zip/path: not judged: escaped.h is a path that leads out of its archive.\n"
              "c.zip/twice: not judged: game_of_life.h is in its archive twice.\n"
              "c.zip/videoonly_1 (videoonly, 1): missing\nexit 2");
    EXPECT_FALSE(fs::exists(installation().cache / "escaped.h"));
}

TEST_F(Archives, a_download_that_was_cut_short_is_not_a_smaller_class) {
    const Files files = {{"./student_a/game_of_life.h", whole("a")},
                         {"./student_b/game_of_life.h", whole("b")}};
    write("c.tar.gz", packed(files, true));
    EXPECT_EQ(rows({"c.tar.gz"}), "c.tar.gz/student_a: a\nc.tar.gz/student_b: b\nexit 0");
    const std::string zip = packed(files);
    for (const auto& [name, bytes] : Files{{"c.zip", zip.substr(0, zip.find("PK\3\4", 1))},
                                           {"c.tar.gz", packed(files, true).substr(0, 150)},
                                           {"empty.zip", ""}}) {
        write(name, bytes);
        EXPECT_EQ(rows({name}),
                  name + ": not judged: " + name + " is damaged, or is no archive.\nexit 2");
    }
}

TEST_F(Archives, one_over_its_allowance_is_refused_and_nothing_stays_in_the_cache) {
    write("z.zip", packed({{"a.txt", "123"}, {"b.txt", ""}}));
    for (Allowance small : {Allowance{2, 2}, Allowance{3, 1}})
        EXPECT_THROW(unpack(folder() / "z.zip", Trust::unconfined, small), UserError);
    Allowance enough{10, 2};
    Unpacked unpacked = unpack(folder() / "z.zip", Trust::unconfined, enough);
    const fs::path place = *unpacked;
    EXPECT_EQ(read_file(place / "a.txt"), "123");
    EXPECT_EQ(enough.bytes, 7);
    unpacked.reset();
    EXPECT_FALSE(fs::exists(place));
}

}  // namespace
}  // namespace kata
