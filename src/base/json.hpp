#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace catur {

/// A JSON object whose fields keep their order. It keeps the slow library header out of every other file.
class Json {
public:
    Json();
    Json(Json&& other) noexcept;
    Json& operator=(Json&& other) noexcept;
    ~Json();

    /// Empty unless `text` is an object, nested no deeper than any that we write.
    static Json parse(std::string_view text);

    Json& text(const char* key, std::string_view value);
    Json& number(const char* key, int value);
    Json& flag(const char* key, bool value);
    Json& texts(const char* key, const std::vector<std::string>& values);
    Json& numbers(const char* key, const std::vector<int>& values);
    Json& object(const char* key, const Json& value);
    Json& objects(const char* key, const std::vector<Json>& values);

    // A field that is missing, or of another type, reads as empty, 0 or false.
    std::string text(const char* key) const;
    int number(const char* key) const;
    bool flag(const char* key) const;
    std::vector<std::string> texts(const char* key) const;
    std::vector<int> numbers(const char* key) const;
    Json object(const char* key) const;
    std::vector<Json> objects(const char* key) const;

    /// On one line.
    std::string line() const;
    /// An array, on one line.
    static std::string line_of(const std::vector<Json>& values);

private:
    struct Object;
    std::unique_ptr<Object> object_;
};

} // namespace catur
