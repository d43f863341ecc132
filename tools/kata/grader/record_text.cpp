#include "kata/grader/record_text.h"

#include <cstdlib>
#include <type_traits>

namespace kata {
namespace {

// Reads or writes, so that one list of fields serves both ways.
class Fields {
  public:
    Fields() = default;
    explicit Fields(const std::string& text) : text_(text), reading_(true) {}

    const std::string& text() const { return text_; }
    bool sound() const { return sound_; }

    void operator()(std::string& field) {
        if (!reading_) {
            text_ += std::to_string(field.size()) + ":" + field;
            return;
        }
        char* colon = nullptr;
        const std::size_t length = std::strtoul(text_.c_str() + at_, &colon, 10);
        const std::size_t start = colon - text_.c_str() + 1;
        sound_ = sound_ && *colon == ':' && length <= text_.size() - start;
        field = sound_ ? text_.substr(start, length) : "";
        if (sound_) at_ = start + length;
    }

    template <class Number, class = std::enable_if_t<std::is_scalar_v<Number>>>
    void operator()(Number& number) {
        std::string field = std::to_string(static_cast<double>(number));
        (*this)(field);
        using Plain = std::conditional_t<std::is_enum_v<Number>, int, Number>;
        number = static_cast<Number>(static_cast<Plain>(std::atof(field.c_str())));
    }

    void operator()(Board& board) {
        std::string field = board.text();
        (*this)(field);
        board = Board(field);
    }

    template <class Item>
    void operator()(std::vector<Item>& items) {
        std::size_t count = items.size();
        (*this)(count);
        items.resize(count);
        for (Item& item : items) (*this)(item);
    }

    void operator()(Record& record) {
        bool has_finding = record.finding.has_value();
        each(record.name, record.outcome, record.line, record.note, has_finding);
        if (!has_finding) return;
        Finding& finding = record.finding ? *record.finding : record.finding.emplace();
        Failure& failure = finding.failure;
        Fault& fault = failure.reply.fault;
        each(finding.setting, finding.expected, finding.test_tick, finding.test_board);
        each(finding.diagnosis.mistakes, finding.diagnosis.observations);
        each(failure.start, failure.ticks, failure.reply.board, failure.printed);
        each(fault.cause, fault.culprit, fault.detail, fault.amount, fault.stacks);
    }

  private:
    template <class... Field>
    void each(Field&... fields) {
        ((*this)(fields), ...);
    }

    std::string text_;
    bool reading_ = false;
    bool sound_ = true;
    std::size_t at_ = 0;
};

}  // namespace

std::string as_text(Record record) {
    Fields fields;
    fields(record);
    return fields.text();
}

std::vector<Record> records_in(const std::string& text) {
    std::vector<Record> records;
    for (Fields fields(text);;) {
        Record record;
        fields(record);
        if (!fields.sound()) return records;
        records.push_back(record);
    }
}

}  // namespace kata
