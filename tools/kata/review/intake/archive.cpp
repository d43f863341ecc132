// Unpacks and packs archives with libarchive. Unpacking happens in a confined process, since an
// archive may come from anyone.

#include "kata/review/intake/archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <fstream>
#include <sstream>

#include "common/text.h"
#include "kata/review/intake/names.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/sandbox.h"

namespace kata {
namespace {

using std::to_string;

// A name keeps its bytes, since an archive need not say which code page they are in.
fs::path name_of(archive_entry* entry) {
    const char* bytes = archive_entry_pathname(entry);
    if (bytes == nullptr) throw UserError("has an entry whose name cannot be read");
    std::string name = bytes;
    std::replace(name.begin(), name.end(), '\\', '/');
    return name;
}

bool leads_outside(const fs::path& path) {
    return path.is_absolute() || std::find(path.begin(), path.end(), "..") != path.end();
}

// Returns why the entry is bad, or nothing.
std::string extract_entry(archive* reader, archive_entry* entry, const fs::path& name,
                          Allowance& allowance) {
    if (leads_outside(name)) return "is a path that leads out of its archive";
    std::error_code error;
    const bool is_directory = archive_entry_filetype(entry) == AE_IFDIR;
    fs::create_directories("." / (is_directory ? name : name.parent_path()), error);
    if (error) return "cannot be unpacked: " + error.message();
    if (is_directory) return "";
    if (fs::remove(name, error)) return "is in its archive twice";

    const std::int64_t size = archive_entry_size(entry);
    const auto limit_mb =
        is_archive(name) ? Allowance::largest_inner_archive_mb : Allowance::largest_file_mb;
    const bool is_plain =
        archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
    if (!is_plain || size < 0 || size > limit_mb << 20U) {
        if (is_code_file(name) || is_archive(name))
            return is_plain ? "is over the limit of " + to_string(limit_mb) + " MB" : "is a link";
        const std::ofstream empty(name);  // The name may be the only sign of this student.
        return "";
    }
    if ((allowance.bytes -= size) < 0)
        throw UserError("is over the limit of " + to_string(Allowance().bytes >> 20U) + " MB");
    archive_entry_copy_pathname(entry, name.c_str());
    archive_entry_set_perm(entry, 0600);
    archive_entry_set_size(entry, size);  // This caps what is written, if the size is a lie.
    const int flags = ARCHIVE_EXTRACT_SECURE_NODOTDOT | ARCHIVE_EXTRACT_SECURE_SYMLINKS |
                      ARCHIVE_EXTRACT_SECURE_NOABSOLUTEPATHS;
    if (archive_read_extract(reader, entry, flags) == ARCHIVE_OK) return "";
    fs::remove(name, error);
    return archive_errno(reader) == ENOSPC ? "does not fit on the disk"
                                           : "is damaged, or needs a password";
}

// Leaves a note as near to the entry's place as possible, so that only one student's row is
// affected.
void refuse(const fs::path& name, const std::string& reason) {
    fs::path folder = ".";
    for (const fs::path& part : name.parent_path()) {
        std::error_code error;
        if (!leads_outside(part)) fs::create_directory(folder / part, error);
        if (leads_outside(part) || error) break;
        folder /= part;
    }
    replace_file(folder / (printable(name.filename().string()) + refusal_extension), reason);
}

}  // namespace

Allowance extract(const fs::path& file, Allowance allowance) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const std::shared_ptr<archive> reader(archive_read_new(), archive_read_free);
    // libarchive's streaming reader of zips would take a download that was cut short for a smaller
    // class.
    for (const auto support :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_filter_all}) {
        support(reader.get());
    }
    int status = archive_read_open_filename(reader.get(), file.c_str(), 1U << 16U);
    archive_entry* entry = nullptr;
    while (status >= ARCHIVE_WARN &&
           (status = archive_read_next_header(reader.get(), &entry)) >= ARCHIVE_WARN) {
        if (status == ARCHIVE_EOF) return allowance;
        if (--allowance.entries < 0)
            throw UserError("is over the limit of " + to_string(Allowance().entries) + " entries");
        const fs::path name = name_of(entry);
        const std::string reason = extract_entry(reader.get(), entry, name, allowance);
        if (!reason.empty()) refuse(name, reason);
    }
    throw UserError("is damaged, or is no archive");
}

Unpacked unpack(const fs::path& archive, Trust trust, Allowance& allowance) {
    fs::create_directories(installation().cache);
    std::string name = fs::canonical(installation().cache) / "unpacked-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw UserError("cannot be unpacked into the cache");
    Unpacked folder(new fs::path(name), [](const fs::path* path) {
        std::error_code left_for_later;
        fs::remove_all(*path, left_for_later);
        delete path;
    });
    const std::string tool = installation().tool;
    const std::string file = fs::canonical(archive);
    Words command = {tool, "extract", file, to_string(allowance.bytes),
                     to_string(allowance.entries)};
    if (trust == Trust::confined) command = sandboxed(command, *folder, {}, {tool, file});
    const ProcessResult outcome = run(command, *folder, {}, {120, 2048});
    const std::string cause = between(outcome.output, "kata: ", "\n");
    if (!outcome.succeeded())
        throw UserError(cause.empty() ? "cannot be unpacked: " + outcome.stopped + outcome.output
                                      : cause);
    std::istringstream(outcome.output) >> allowance.bytes >> allowance.entries;
    return folder;
}

std::string archive_bytes(const std::string& name, const FileTexts& files) {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // This makes libarchive mark the names as UTF-8.
    std::string bytes;
    const auto append = [](archive*, void* target, const void* data, std::size_t size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
    const auto check = [&](la_ssize_t status) {
        if (status < ARCHIVE_WARN) throw UserError("cannot pack " + shown(name));
    };
    check(archive_write_set_format_filter_by_ext(writer.get(), lower_case(name).c_str()));
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    check(archive_write_open(writer.get(), &bytes, nullptr, append, nullptr));
    for (const auto& [file, text] : files) {
        const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
        archive_entry_copy_pathname(entry.get(), printable_in_full(file).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (starts_with(text, "#!") ? 0755 : 0644));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        archive_entry_set_size(entry.get(), text.size());
        check(archive_write_header(writer.get(), entry.get()));
        check(archive_write_data(writer.get(), text.data(), text.size()));
    }
    check(archive_write_close(writer.get()));
    return bytes;
}

}  // namespace kata
