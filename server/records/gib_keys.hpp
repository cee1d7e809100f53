// The keys of .gib headers.
#pragma once

#include <string_view>

#include "shared-rules/side.hpp"

namespace daeguk::records::gib_key {

inline constexpr std::string_view event = "대회명";
inline constexpr std::string_view round = "회전";
inline constexpr std::string_view date = "대국일자";
inline constexpr std::string_view site = "대국장소";
inline constexpr BySide<std::string_view> player{{"초대국자", "한대국자"}};
inline constexpr BySide<std::string_view> setup{{"초차림", "한차림"}};
inline constexpr BySide<std::string_view> formation{{"초포진", "한포진"}};  // The set-up, by another name.
inline constexpr std::string_view board = "판";
inline constexpr std::string_view clock = "제한시간";
inline constexpr std::string_view length = "총수";
inline constexpr std::string_view result = "대국결과";
inline constexpr std::string_view coordinates = "기보형식";
inline constexpr std::string_view rules = "규칙";  // Ours.

}  // namespace daeguk::records::gib_key
