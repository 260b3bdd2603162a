#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace knights {

// A count of up to 54 decimal digits. Shortest solutions pass 2^64 even on small boards.
class BigCount {
 public:
  BigCount() = default;
  static BigCount one() {
    BigCount count;
    count.groups_[0] = 1;
    return count;
  }

  void add(const BigCount& other) {
    std::uint32_t carry = 0;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const std::uint32_t sum = groups_[i] + other.groups_[i] + carry;
      carry = sum / groupBase;
      groups_[i] = sum % groupBase;
    }
    overflowed_ = overflowed_ || other.overflowed_ || carry != 0;
  }

  // Whether this count, or any that was added to it, did not fit.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  [[nodiscard]] std::string decimal() const {
    std::string digits;
    for (const std::uint32_t group : groups_) {
      digits.insert(0, std::to_string(groupBase + group), 1);  // the leading 1 keeps the zeros
    }
    const std::size_t first = digits.find_first_not_of('0');
    return first == std::string::npos ? "0" : digits.substr(first);
  }

 private:
  static constexpr std::uint32_t groupBase = 1'000'000'000;

  std::array<std::uint32_t, 6> groups_{};  // least significant first
  bool overflowed_ = false;
};

}  // namespace knights
