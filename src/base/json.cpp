#include "base/json.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace catur {

struct Json::Object {
    nlohmann::ordered_json fields = nlohmann::ordered_json::object();

    const nlohmann::ordered_json& at(const char* key) const {
        static const nlohmann::ordered_json missing;
        const auto found = fields.find(key);
        return found != fields.end() ? *found : missing;
    }
};

Json::Json() : object_(std::make_unique<Object>()) {}
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::parse(std::string_view text) {
    constexpr int deepest = 16;
    const auto is_shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth <= deepest; };
    Json json;
    if (auto parsed = nlohmann::ordered_json::parse(text, is_shallow, false); parsed.is_object())
        json.object_->fields = std::move(parsed);
    return json;
}

Json& Json::text(const char* key, std::string_view value) {
    object_->fields[key] = value;
    return *this;
}

Json& Json::number(const char* key, int value) {
    object_->fields[key] = value;
    return *this;
}

Json& Json::flag(const char* key, bool value) {
    object_->fields[key] = value;
    return *this;
}

Json& Json::texts(const char* key, const std::vector<std::string>& values) {
    object_->fields[key] = values;
    return *this;
}

Json& Json::numbers(const char* key, const std::vector<int>& values) {
    object_->fields[key] = values;
    return *this;
}

Json& Json::objects(const char* key, const std::vector<Json>& values) {
    nlohmann::ordered_json& list = object_->fields[key] = nlohmann::ordered_json::array();
    for (const Json& value : values)
        list.push_back(value.object_->fields);
    return *this;
}

Json& Json::object(const char* key, const Json& value) {
    object_->fields[key] = value.object_->fields;
    return *this;
}

std::string Json::text(const char* key) const {
    return object_->at(key).is_string() ? object_->at(key).get<std::string>() : "";
}

int Json::number(const char* key) const {
    return object_->at(key).is_number_integer() ? object_->at(key).get<int>() : 0;
}

bool Json::flag(const char* key) const {
    return object_->at(key).is_boolean() && object_->at(key).get<bool>();
}

std::vector<std::string> Json::texts(const char* key) const {
    std::vector<std::string> values;
    for (const nlohmann::ordered_json& value : object_->at(key))
        if (value.is_string())
            values.push_back(value.get<std::string>());
    return values;
}

std::vector<int> Json::numbers(const char* key) const {
    std::vector<int> values;
    for (const nlohmann::ordered_json& value : object_->at(key))
        if (value.is_number_integer())
            values.push_back(value.get<int>());
    return values;
}

Json Json::object(const char* key) const {
    Json json;
    if (object_->at(key).is_object())
        json.object_->fields = object_->at(key);
    return json;
}

std::vector<Json> Json::objects(const char* key) const {
    std::vector<Json> values;
    for (const nlohmann::ordered_json& value : object_->at(key))
        if (value.is_object())
            values.emplace_back().object_->fields = value;
    return values;
}

std::string Json::line() const {
    // A file's name need not be UTF-8.
    const auto dump = [&](bool in_ascii) {
        return object_->fields.dump(-1, ' ', in_ascii, nlohmann::ordered_json::error_handler_t::replace);
    };
    // Only in ASCII does the library escape every character that could steer a terminal.
    const std::string text = dump(false);
    return (is_plain_ascii(text) || !any_of(code_points(text), is_control) ? text : dump(true)) + "\n";
}

std::string Json::line_of(const std::vector<Json>& values) {
    Json array;
    array.object_->fields = Json().objects("", values).object_->fields[""];
    return array.line();
}

} // namespace catur
