#pragma once

#include "app/places/place.hpp"
#include "app/teach/desk.hpp"
#include "classroom/gradebook/records.hpp"

#include <optional>
#include <string>
#include <vector>

namespace catur {

/// Entering one worksheet's marks for one class.
class MarkingPlace : public Place {
public:
    struct Line {
        Profile pupil;
        Phrase title;
        SheetMark mark;
    };

    /// With no id, it is the latest sheet.
    MarkingPlace(Desk& desk, std::string sheet)
        : Place(Screen::marking), desk_(desk), sheet_id_(std::move(sheet)) {}

    const std::vector<PrintedSheet>& sheets() const { return sheets_; }
    /// Null if none has been printed this term.
    const PrintedSheet* sheet() const;
    const std::optional<std::string>& school_class() const { return school_class_; }
    const std::vector<Line>& lines() const { return lines_; }

    Outcome mark(const command::MarkSheet& wanted);

    void write(Json& written) const override { written.text("sheet", sheet_id_); }
    Outcome show() override;

private:
    Desk& desk_;
    std::string sheet_id_;
    std::vector<PrintedSheet> sheets_;
    std::optional<std::string> school_class_;
    std::vector<Line> lines_;
};

} // namespace catur
