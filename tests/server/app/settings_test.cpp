#include "server/app/settings/settings.hpp"

#include "tests/server/support.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::test {
namespace {

app::Settings settings_from(const app::Flags& flags, const app::Flags& variables = {}) {
  return app::read_settings(flags, [&](const std::string& name) {
    return variables.contains(name) ? variables.at(name).c_str() : nullptr;
  });
}

std::string objection_to(const app::Flags& flags, const app::Flags& variables = {}) {
  try {
    settings_from(flags, variables);
    return "none";
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("a flag beats a variable, which beats the file") {
  const Scratch folder;
  const std::string file = folder.write("a.toml", "max-rooms = 1\nmax_nesting = 11\nwins-per-day = 111\n");
  const auto settings = settings_from({{"max-rooms", "3"}}, {{"DAEGUK_CONFIG", file},
                                                             {"DAEGUK_MAX_ROOMS", "2"},
                                                             {"DAEGUK_MAX_NESTING", "22"},
                                                             {"DAEGUK_WINS_PER_DAY", ""}});
  CHECK(settings.limits.max_rooms == 3);
  CHECK(settings.limits.max_nesting == 22);
  CHECK(settings.limits.wins_per_day == 111);
}

TEST_CASE("a settings file as Notepad saves it reads like a clean one") {
  const Scratch folder;
  const std::string file =
      folder.write("a.toml",
                   "\xEF\xBB\xBF# 동호회\r\nlisten = '[::1]:80' # here\r\nrate-limits = false\r\n"
                   "clock-main = 0.1\r\ntrusted-proxies = ['::1', '127.0.0.0/8']\r\n\r\n"
                   "[default-rules]\r\njanggi = \"modern\"");
  const auto settings = settings_from({{"config", file}});
  CHECK(settings.host + ' ' + std::to_string(settings.port) == "::1 80");
  CHECK(settings.defaults.clock.main == 100ms);
  CHECK(settings.defaults.rules.at("janggi") == "modern");
  CHECK(settings.proxies.contains(*api::Address::parse("127.1.2.3")));
  CHECK(settings.limits.client.matches_per_player == Limits::none);
  CHECK(settings.limits.wins_per_day == 20);
}

TEST_CASE("a bad setting is named, with where it stands") {
  const Scratch folder;
  CHECK(mentions(objection_to({{"listen", "8080"}}), "--listen is \"8080\", but must be HOST:PORT"));
  CHECK(mentions(objection_to({}, {{"DAEGUK_PING_AFTER", "20s"}}), "DAEGUK_PING_AFTER is \"20s\""));
  CHECK(mentions(objection_to({{"default-rules", "janggi=x"}}), "standard, no-facing, modern"));
  CHECK(mentions(objection_to({{"clock-main", "0"}, {"clock-periods", "0"}}), "default clock"));
  CHECK(mentions(objection_to({{"config", folder.write("a", "\nlisen = 1")}}),
                 "line 2: there is no setting \"lisen\""));
  CHECK(mentions(objection_to({{"config", folder.write("b", "db = a.db")}}), "line 1: not valid TOML"));
  CHECK(mentions(objection_to({{"config", folder / "none"}}), "there is no settings file"));
}

TEST_CASE("every default can be written as the help shows it") {
  app::Settings settings;
  for (const app::Setting& setting : app::settings_table(settings)) {
    CAPTURE(setting.name);
    CHECK(!setting.assign(setting.usual));
  }
}

}  // namespace daeguk::test
