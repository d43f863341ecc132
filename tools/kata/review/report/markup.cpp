// Escapes text for Markdown, and formats lists, tables and numbers.

#include "kata/review/report/markup.h"

#include <cctype>
#include <cmath>
#include <cstdio>

#include "explain/text.h"

namespace kata {

std::string markdown_text(const std::string& text) {
    const auto is_letter = [&text](std::size_t at) {
        return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
    };
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool inside_word = text[at] == '_' && is_letter(at - 1) && is_letter(at + 1);
        if (!inside_word && contains("\\`*_[]<>|#~&$!@", text[at])) escaped += '\\';
        escaped += text[at];
    }
    return escaped;
}

std::string markdown_list(const Words& items) {
    std::string text;
    for (const std::string& item : items) text += "- " + markdown_text(item) + "\n";
    return text;
}

std::string markdown_block(const std::string& lines) {
    std::string fence = "```";
    while (contains(lines, fence)) fence += '`';
    return fence + "text\n" + lines + fence + "\n";
}

std::string markdown_table(const std::vector<Words>& rows) {
    std::string text;
    for (const Words& row : rows) {
        for (const std::string& cell : row) text += "| " + markdown_text(cell) + " ";
        text += "|\n";
        if (&row == rows.data()) text += "| " + joined_by(" | ", Words(row.size(), "---")) + " |\n";
    }
    return text;
}

std::string joined_by(const std::string& separator, const Words& parts) {
    std::string text;
    for (const std::string& part : parts) text += (&part == parts.data() ? "" : separator) + part;
    return text;
}

std::string rounded(double ratio) {
    char text[32];
    std::snprintf(text, sizeof text, "%.*f", ratio < 0.1 ? 2 : ratio < 10 ? 1 : 0, ratio);
    return text;
}

std::string score_text(std::optional<double> score) {
    if (!score) return "";
    char text[32];
    std::snprintf(text, sizeof text, "%.10g", std::round(*score * 100) / 100);
    return text;
}

}  // namespace kata
