#pragma once

#include "base/files.hpp"
#include "ui/dialogs/dialog.hpp"
#include "ui/toolkit/text_input.hpp"

namespace catur {

/// Folders and files to click through, since a school PC may have no picker of its own to borrow.
class FilePicker : public Dialog {
public:
    explicit FilePicker(FileRequest request);
    bool draw(Gui& gui) override;

private:
    void enter(const std::filesystem::path& folder);
    void places(Gui& gui, Rect row);
    /// These return whether a file was settled on.
    bool list(Gui& gui, Rect area);
    bool settle(Gui& gui, const std::filesystem::path& path);

    FileRequest request_;
    std::filesystem::path folder_;
    std::vector<FolderEntry> entries_;
    TextInput name_{1000};
    std::filesystem::path to_replace_; ///< the user has been told that it exists
    bool is_at_new_folder_ = true;
};

} // namespace catur
