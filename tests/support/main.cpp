#define DOCTEST_CONFIG_IMPLEMENT
#include "language/catalogue.hpp"

#include <doctest/doctest.h>

int main(int count, char** words) {
    catur::on_missing_words([](const std::string& what) { throw std::out_of_range("no words for " + what); });
    return doctest::Context(count, words).run();
}
