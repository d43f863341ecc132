// A fixture for the tests of `review` that need a class's download but no compiler.

#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "in_folder.h"
#include "kata/review/review.h"
#include "kata/workspace/installation.h"

namespace kata {

// Builds a class's download, and asks what would be judged. No compiler is started.
class Downloads : public InFolder {
  protected:
    using Files = std::vector<std::pair<std::string, std::string>>;

    Downloads() { locate_installation("", BUILD_DIR "/tools/kata/game-of-life-review"); }

    // Each of these files holds a tag, such as `work_a`, by which rows() shows where it went.
    static std::string whole(const std::string& tag) {
        return "class GameOfLife {\n    void tick() { work_" + tag + "(); }\n};\n";
    }
    static std::string header(const std::string& tag) {
        return "class GameOfLife {\n    void tick();\n    int work_" + tag + ";\n};\n";
    }
    static std::string source(const std::string& tag,
                              const std::string& include = "game_of_life.h") {
        return "#include \"" + include + "\"\nvoid GameOfLife::tick() { work_" + tag + "(); }\n";
    }

    // Returns a zip or a tar whose names are exactly these bytes. The text "-> x" makes a link to
    // x.
    static std::string packed(const Files& files, bool tar = false) {
        std::string bytes(1U << 20U, '\0');
        std::size_t size = 0;
        const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
        (tar ? archive_write_set_format_gnutar : archive_write_set_format_zip)(writer.get());
        if (tar) archive_write_add_filter_gzip(writer.get());
        if (!tar) archive_write_set_options(writer.get(), "zip:hdrcharset=");
        std::setlocale(LC_CTYPE, "C");
        archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &size);
        for (const auto& [name, text] : files) {
            const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
            const bool is_link = starts_with(text, "-> ");
            archive_entry_copy_pathname(entry.get(), name.c_str());
            archive_entry_set_mode(entry.get(), name.back() == '/' ? AE_IFDIR
                                                : is_link          ? AE_IFLNK
                                                                   : AE_IFREG);
            if (is_link) archive_entry_copy_symlink(entry.get(), text.c_str() + 3);
            if (!is_link) archive_entry_set_size(entry.get(), text.size());
            EXPECT_EQ(archive_write_header(writer.get(), entry.get()), ARCHIVE_OK) << name;
            if (!is_link) archive_write_data(writer.get(), text.data(), text.size());
        }
        archive_write_close(writer.get());
        return bytes.substr(0, size);
    }

    void write_all(const fs::path& place, const Files& files) const {
        for (const auto& [name, text] : files) {
            if (name.back() == '/') fs::create_directories(folder() / place / name);
            if (name.back() != '/') write(place / name, text);
        }
    }

    ClassList class_list_of(const Words& names) const {
        Words operands;
        for (const std::string& name : names) operands.push_back(folder() / name);
        return find_submissions(operands, Trust::unconfined);
    }

    // Returns the reviews that there would be if every solution that was found were right.
    static Reviews passed(const ClassList& class_list) {
        Reviews reviews;
        for (const Submission& row : class_list.submissions) {
            reviews.push_back(unexamined(row));
            if (row.state == Submission::found) reviews.back().verdict = Review::pass;
        }
        return reviews;
    }

    static Words tags_in(const Submission& row) {
        Words tags;
        for (const std::string& file : row.main_files) {
            const std::string tag = between(row.sources.find(file)->text + "(", "work_", "(");
            const std::string word = tag.substr(0, tag.find(';'));
            if (tags.empty() || tags.back() != word) tags.push_back(word);
        }
        return tags;
    }

    // Returns a line for each row and for each thing that was not placed, and then the exit code.
    std::string rows(const Words& names) const {
        const ClassList class_list = class_list_of(names);
        const Reviews reviews = passed(class_list);
        std::string text;
        for (const Review& row : reviews) {
            text +=
                row.name + (row.id.empty() ? "" : " (" + row.student + ", " + row.id + ")") + ":";
            for (const std::string& tag : tags_in(row)) text += " " + tag;
            if (row.state != Submission::found) text += " " + verdict_word(row);
            if (row.state == Submission::unreadable) text += ": " + row.sentence;
            for (const std::string& flag : row.flags) text += " [" + flag + "]";
            text += "\n";
        }
        for (const std::string& line : class_list.unplaced) text += "? " + line + "\n";
        while (contains(text, folder() / "")) text = replaced(text, folder() / "", "");
        return text + "exit " + std::to_string(exit_code_for(reviews, class_list.unplaced));
    }

    // Returns the rows of the folder c, and checks that its zip gives the same rows.
    std::string rows_of_class(const Files& files) const {
        write_all("c", files);
        write("c.zip", packed(files));
        std::string zipped = rows({"c.zip"});
        while (contains(zipped, "c.zip")) zipped = replaced(zipped, "c.zip", "c");
        EXPECT_EQ(zipped, rows({"c"}));
        return zipped;
    }
};

}  // namespace kata
