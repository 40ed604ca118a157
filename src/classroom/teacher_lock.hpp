#pragma once

#include "base/dates.hpp"
#include "base/phrase.hpp"
#include "store/store.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace catur {

/// The teacher's PIN. It keeps children out of screens, and does nothing for the files.
class TeacherLock {
public:
    static constexpr std::size_t shortest_pin = 4;
    static constexpr std::size_t longest_pin = 8;
    static constexpr std::size_t rescue_code_length = 12;
    /// Longer than a week, so that a teacher who has not forgotten the PIN comes by in time to stop it.
    static constexpr int days_to_lapse = 10;

    /// It starts locked, if there is a PIN.
    explicit TeacherLock(Store& store) : store_(store) { reread(); }
    void reread();

    bool has_pin() const { return !pin_hash_.empty(); }
    bool is_locked() const { return has_pin() && state_ != State::open; }
    /// It is locked, but the teacher is in the room: lessons can be presented, and the class's answers recorded.
    bool is_teaching() const { return has_pin() && state_ == State::teaching; }
    /// When the PIN will go, if somebody has said that it is forgotten.
    std::optional<Day> lapses_on() const { return lapses_on_; }

    /// Returns the rescue code, which cannot be had again. None unless `pin` is 4 to 8 digits.
    std::optional<std::string> set_pin(std::string_view pin);
    void remove_pin();
    /// The PIN opens it and stops any lapse. The rescue code removes the PIN. Returns why not; empty if it is open.
    Phrase unlock(std::string_view digits, std::int64_t now = unix_time());
    void lock() { state_ = State::locked; }
    /// Children are about to come to the screen.
    void lock_for_teaching() { state_ = std::min(state_, State::teaching); }
    /// For a teacher who has neither.
    void start_lapse();

private:
    enum class State : std::uint8_t { locked, teaching, open };

    void save();

    Store& store_;
    std::string pin_hash_;
    std::string rescue_hash_;
    std::optional<Day> lapses_on_;
    State state_ = State::locked;
    int wrong_tries_ = 0;
    std::string paused_at_; ///< in Unix seconds
};

} // namespace catur
