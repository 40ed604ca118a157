#include "classroom/teacher_lock.hpp"

#include "base/json.hpp"

#include <sodium.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace catur {
namespace {

constexpr const char* pin_memo = "teacher-pin";
constexpr int tries_before_pause = 5;
constexpr int seconds_of_pause = 30;

void start_sodium() {
    if (sodium_init() < 0)
        throw std::runtime_error("libsodium cannot start");
}

/// Argon2id, with its salt and costs in the text. They are low enough for a phone's browser.
std::string salted_hash(std::string_view secret) {
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str(hash.data(), secret.data(), secret.size(), 3, std::size_t{8} * 1024 * 1024) != 0)
        throw std::bad_alloc();
    return hash.data();
}

bool matches_hash(std::string_view secret, const std::string& hash) {
    // A backup may be anybody's, and other costs could take for ever.
    return hash.starts_with("$argon2id$v=19$m=8192,t=3,p=1$") &&
           crypto_pwhash_str_verify(hash.c_str(), secret.data(), secret.size()) == 0;
}

} // namespace

void TeacherLock::reread() {
    const Json memo = Json::parse(store_.memo(pin_memo).value_or(""));
    lapses_on_ = Day::parse(memo.text("lapses"));
    pin_hash_ = memo.text("pin");
    rescue_hash_ = memo.text("rescue");
    wrong_tries_ = std::clamp(memo.number("wrong"), 0, tries_before_pause);
    paused_at_ = memo.text("paused");
    if (lapses_on_ && *lapses_on_ <= Day::today())
        remove_pin();
}

void TeacherLock::save() {
    // It stays even with no PIN in it, so that an older backup does not bring one back.
    Json memo;
    memo.text("pin", pin_hash_).text("rescue", rescue_hash_).text("lapses", lapses_on_ ? lapses_on_->iso() : "");
    store_.set_memo(pin_memo, memo.number("wrong", wrong_tries_).text("paused", paused_at_).line());
}

std::optional<std::string> TeacherLock::set_pin(std::string_view pin) {
    if (pin.size() < shortest_pin || pin.size() > longest_pin ||
        pin.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    start_sodium();
    std::string code(rescue_code_length, '0');
    for (char& digit : code)
        digit = static_cast<char>('0' + randombytes_uniform(10));
    pin_hash_ = salted_hash(pin);
    rescue_hash_ = salted_hash(code);
    lapses_on_.reset();
    state_ = State::open;
    save();
    return code;
}

void TeacherLock::remove_pin() {
    pin_hash_.clear();
    rescue_hash_.clear();
    lapses_on_.reset();
    save();
}

Phrase TeacherLock::unlock(std::string_view digits, std::int64_t now) {
    reread();
    if (!has_pin())
        return {};
    if (const std::int64_t since = now - std::strtoll(paused_at_.substr(0, 12).c_str(), nullptr, 10);
        since >= 0 && since < seconds_of_pause)
        return say("lock.wait").with("count", static_cast<int>(seconds_of_pause - since));
    start_sodium();
    const bool is_rescue = digits.size() == rescue_code_length;
    if (!matches_hash(digits, is_rescue ? rescue_hash_ : pin_hash_)) {
        wrong_tries_ = (wrong_tries_ + 1) % tries_before_pause;
        paused_at_ = wrong_tries_ == 0 ? std::to_string(now) : "";
        save();
        return say(is_rescue ? "lock.wrong-code" : "lock.wrong");
    }
    wrong_tries_ = 0;
    lapses_on_.reset();
    state_ = State::open;
    is_rescue ? remove_pin() : save();
    return {};
}

void TeacherLock::start_lapse() {
    if (!has_pin() || lapses_on_)
        return;
    lapses_on_ = Day::today() + days_to_lapse;
    save();
}

} // namespace catur
