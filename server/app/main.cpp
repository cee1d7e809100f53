// The command line: each subcommand's flags, and the function that runs it.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>

#include "server/accounts/admin_commands.hpp"
#include "server/app/bot/bot.hpp"
#include "server/app/commands/admin.hpp"
#include "server/app/commands/backup.hpp"
#include "server/app/commands/check.hpp"
#include "server/app/commands/convert.hpp"
#include "server/app/commands/library.hpp"
#include "server/app/commands/migrate.hpp"
#include "server/app/serve.hpp"
#include "server/app/tools/bench.hpp"
#include "server/app/tools/calibrate.hpp"
#include "server/app/tools/engine.hpp"
#include "server/app/tools/load.hpp"
#include "server/app/tools/perft.hpp"
#include "server/app/tools/solve.hpp"

namespace daeguk::app {
namespace {

// NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
const char* variable(const std::string& name) { return std::getenv(name.c_str()); }

// A flag whose value `read_settings` will judge. The last one given wins, so that a wrapper's own can be
// overridden.
CLI::Option* add_setting(CLI::App& command, const std::shared_ptr<Flags>& flags, const std::string& names,
                         const std::string& kind, const std::string& help) {
  const auto keep = [flags, name = names.substr(2, names.find(',') - 2)](const std::string& value) {
    (*flags)[name] = value;
  };
  return command.add_option_function<std::string>(names, keep, help)->type_name(kind)->take_last();
}

// Each of these adds a subcommand whose callback leaves its exit status in `status`.

void add_serve(CLI::App& app, int& status) {
  CLI::App* command = app.add_subcommand("serve", "Host matches, the ranking and the page");
  command->footer("A flag beats its variable, which beats the key of the same name in the --config file.");
  const auto flags = std::make_shared<Flags>();
  add_setting(*command, flags, "--config", "FILE", "A TOML file of settings (DAEGUK_CONFIG)");
  Settings usual;
  for (const Setting& setting : settings_table(usual)) {
    add_setting(*command, flags, "--" + setting.name, setting.kind,
                setting.help + " (" + setting.variable() + ")")
        ->default_str(setting.usual);
  }
  command->callback([flags, &status] { status = run_serve(read_settings(*flags, variable)); });
}

void add_admin(CLI::App& app, int& status) {
  CLI::App* command = app.add_subcommand("admin", "Send a command to the running server");
  command->footer("Commands: " + std::string(accounts::admin_usage) +
                  ".\nPut -- before a command whose nickname begins with a dash.");
  const auto flags = std::make_shared<Flags>();
  add_setting(*command, flags, "--config", "FILE", "The server's settings file");
  add_setting(*command, flags, "--db", "FILE", "The server's database, beside which its socket is");
  add_setting(*command, flags, "--admin-socket,--socket", "PATH", "The server's socket, if it is elsewhere");
  // Taken as they are: a list option would read a nickname in square brackets as a list.
  command->allow_extras();
  command->callback([command, flags, &status] {
    std::vector<std::string> words = command->remaining();
    if (const auto mark = std::ranges::find(words, "--"); mark != words.end()) words.erase(mark);
    status = run_admin(read_settings(*flags, variable), words);
  });
}

// The flags by which a subcommand finds the server's database.
std::shared_ptr<Flags> add_database_flags(CLI::App& command) {
  auto flags = std::make_shared<Flags>();
  add_setting(command, flags, "--config", "FILE", "The server's settings file");
  add_setting(command, flags, "--db", "FILE|URL", "The server's database");
  return flags;
}

void add_backup(CLI::App& app, int& status) {
  CLI::App* command = app.add_subcommand("backup", "Copy the database, also while it is being served");
  const auto file = std::make_shared<std::string>();
  command->add_option("file", *file, "Where to put the copy. It must not exist")->required();
  command->callback([flags = add_database_flags(*command), file, &status] {
    status = run_backup(read_settings(*flags, variable).db, *file);
  });
}

void add_check(CLI::App& app, int& status) {
  CLI::App* command = app.add_subcommand("check", "Replay every stored match, and recount the ranking");
  command->footer("Exits with 0 if all is sound, 2 if there are problems, and 1 if it could not look.");
  command->callback([flags = add_database_flags(*command), &status] {
    status = run_check(read_settings(*flags, variable).db);
  });
}

void add_migrate(CLI::App& app, int& status) {
  CLI::App* command =
      app.add_subcommand("migrate", "Copy an SQLite file into PostgreSQL, and verify the copy");
  command->footer("--db is an empty PostgreSQL database. No server may be running on either.");
  const auto file = std::make_shared<std::string>();
  command->add_option("file", *file, "The SQLite file, which is left as it is")->required();
  command->callback([flags = add_database_flags(*command), file, &status] {
    status = run_migrate(*file, read_settings(*flags, variable).db);
  });
}

void add_solve(CLI::App& app, int& status) {
  const auto solve = std::make_shared<SolveOptions>();
  CLI::App* command = app.add_subcommand("solve", "Find a shortest forced mate for the side to move");
  command->footer("Exits with 0 for a mate, 2 if there is none, and 3 if the nodes ran out first.");
  command->add_option("game", solve->game, "The game, such as janggi")->required();
  command->add_option("position", solve->position, "The problem, in the game's notation")->required();
  command->add_option("--rules", solve->rules, "A rule set other than the default");
  command->add_option("--within", solve->problem.within, "The most moves that the mating side may take")
      ->capture_default_str();
  command->add_flag("--checks-only", solve->problem.checks_only, "Each of those moves must give check");
  command->add_option("--nodes", solve->problem.nodes, "The most moves to try")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  command->callback([solve, &status] { status = run_solve(*solve, std::cout); });
}

void add_record_files(CLI::App& command, RecordFiles& files) {
  command.add_option("file", files.paths, "Files or folders of records, or - for standard input")->required();
  command.add_option("--from-encoding", files.from_encoding, "The files' encoding, if it is misread")
      ->type_name("NAME");
  command.footer("Exits with 2 if some games are corrupt. Each is reported, and the others are still taken.");
}

void add_library(CLI::App& app, int& status) {
  CLI::App* library = app.add_subcommand("library", "Fill the game library, also while it is being served");
  library->require_subcommand(1);
  CLI::App* importing =
      library->add_subcommand("import", "Add the games of record files, without duplicates");
  const auto files = std::make_shared<RecordFiles>();
  add_record_files(*importing, *files);
  importing->callback([flags = add_database_flags(*importing), files, &status] {
    status = run_library_import(*files, read_settings(*flags, variable).db);
  });
  CLI::App* deleting = library->add_subcommand("delete-study", "Delete a study that someone has shared");
  const auto id = std::make_shared<std::string>();
  deleting->add_option("id", *id, "As in its link")->required();
  deleting->callback([flags = add_database_flags(*deleting), id, &status] {
    status = run_delete_study(*id, read_settings(*flags, variable).db);
  });
}

void add_convert(CLI::App& app, int& status) {
  const auto convert = std::make_shared<ConvertOptions>();
  CLI::App* command = app.add_subcommand("convert", "Read record files, and write their games in a format");
  add_record_files(*command, convert->files);
  command->add_option("--to", convert->to, "The format to write")
      ->type_name("json|gib|pgn|sgf|psq")
      ->required();
  command->add_option("--encoding", convert->encoding, "The encoding to write; cp949 is for older programs")
      ->type_name("utf-8|cp949")
      ->capture_default_str();
  command->callback([convert, &status] { status = run_convert(*convert); });
}

void add_perft(CLI::App& app, int& status) {
  const auto perft = std::make_shared<PerftOptions>();
  CLI::App* command = app.add_subcommand("perft", "Count the lines of play of a given length");
  command->add_option("game", perft->game, "The game, such as janggi")->required();
  command->add_option("depth", perft->depth, "Moves in a line")->required();
  command->add_option("--position", perft->position, "Where to start, in the game's notation");
  command->add_option("--rules", perft->rules, "A rule set other than the default");
  command->callback([perft, &status] { status = run_perft(*perft); });
}

void add_bench(CLI::App& app, int& status) {
  const auto bench = std::make_shared<BenchOptions>();
  CLI::App* command =
      app.add_subcommand("bench", "Time janggi's moves and search, beside Fairy-Stockfish if it is found");
  command->add_option("--peer", bench->peer, "Fairy-Stockfish's path");
  command->add_flag("--alone", bench->alone, "Run no peer");
  command->add_option("--levels", bench->levels_of, "Time each AI level of this game instead");
  command->add_option("--perft-depth", bench->perft_depth, "Moves in a line")->capture_default_str();
  command->add_option("--search-depth", bench->search_depth, "Moves to look ahead")->capture_default_str();
  command->callback([bench, &status] { status = run_bench(*bench); });
}

void add_load(CLI::App& app, int& status) {
  const auto load = std::make_shared<LoadOptions>();
  CLI::App* command = app.add_subcommand("load", "Play many matches against a server, and time its answers");
  command->footer("The server needs --rate-limits off and a database of its own, since these matches count.");
  command->option_defaults()->always_capture_default();
  const CLI::Range seconds(0.0, 86'400.0);
  command->add_option("url", load->url, "The server, such as http://127.0.0.1:8080")->required();
  command->add_option("--game", load->game, "The game to play");
  command->add_option("--matches", load->matches, "Matches at once, on two connections each")
      ->check(CLI::Range(1, 1'000'000));
  command->add_option("--watchers", load->watchers, "Connections that watch one of them")
      ->check(CLI::Range(0, 1'000'000));
  command->add_option("--interval", load->interval, "Seconds between a match's moves")->check(seconds);
  command->add_option("--duration", load->duration, "Seconds to play for")->check(seconds);
  command->add_option("--moves", load->moves, "Moves to play in all, in place of a duration")
      ->check(CLI::PositiveNumber)
      ->excludes("--duration");
  command->add_option("--seed", load->seed, "Decides the moves");
  command->add_flag("--json", load->json, "Print the result as one JSON object");
  command->callback([load, &status] { status = run_load(*load); });
}

void add_calibrate(CLI::App& app, int& status) {
  const auto calibrate = std::make_shared<CalibrateOptions>();
  CLI::App* command = app.add_subcommand("calibrate", "Play each AI level against the one below");
  command->add_option("game", calibrate->game, "The game, such as janggi")->required();
  command->add_option("--rules", calibrate->rules, "A rule set other than the default");
  command->add_option("--level", calibrate->level, "Play only this level's step");
  command->add_flag("--grades", calibrate->grades, "Play the grades, each against the one three below");
  command->add_option("--games", calibrate->games, "Games in each step")->capture_default_str();
  command->add_option("--seed", calibrate->seed, "Decides the openings and the noise")->capture_default_str();
  command->add_option("--deep-nodes", calibrate->deep_nodes,
                      "Nodes a move for a timed level, in place of its time");
  command->add_option("--deep-ms", calibrate->deep_ms, "Milliseconds a move for a timed level")
      ->excludes("--deep-nodes");
  command->callback([calibrate, &status] { status = run_calibrate(*calibrate); });
}

void add_engine(CLI::App& app, int& status) {
  const auto engine = std::make_shared<EngineOptions>(EngineOptions{.version = DAEGUK_VERSION});
  CLI::App* command =
      app.add_subcommand("engine", "Play for another program, over standard input and output");
  command
      ->add_option("game", engine->game,
                   "janggi speaks UCI or XBoard's protocol, reverse-chess UCI, and omok Gomocup's")
      ->required();
  command->add_option("--rules", engine->rules, "The rule set, until the other program names one");
  command->add_option("--level", engine->level, "A level other than the strongest");
  command->callback([engine, &status] { status = run_engine(*engine); });
}

void add_bot(CLI::App& app, int& status) {
  const auto bot = std::make_shared<BotOptions>();
  CLI::App* command =
      app.add_subcommand("bot", "Put a UCI or Gomocup engine on a server, to take challenges");
  command->option_defaults()->always_capture_default();
  command->add_option("url", bot->url, "The server, such as http://127.0.0.1:8080")->required();
  command->add_option("--nickname", bot->nickname, "The bot's name, which the first run claims")->required();
  command->add_option("--engine", bot->engine, "The shell command that starts the engine")->required();
  command->add_option("--game", bot->game, "In omok the engine speaks Gomocup's protocol, and otherwise UCI");
  command->add_option("--token-file", bot->token_file, "Where its token is kept; by default NICKNAME.token");
  command->add_option("--option", bot->engine_options, "An option of the engine's; may be repeated")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  command->add_option("--move-ms", bot->move_ms, "Milliseconds a move, if the clock allows")
      ->check(CLI::Range(10, 600'000));
  command->add_option("--matches", bot->most_matches, "Matches at once, each with an engine of its own")
      ->check(CLI::Range(1, 100));
  command->callback([bot, &status] { status = run_bot(*bot); });
}

int run(int argc, char** argv) {
  CLI::App app("Daeguk hosts board-game matches.", "daeguk");
  app.set_version_flag("--version", "daeguk " DAEGUK_VERSION);
  app.require_subcommand(1);
  int status = 0;
  for (const auto add : {add_serve, add_admin, add_backup, add_check, add_migrate, add_library, add_convert,
                         add_solve, add_engine, add_bot, add_perft, add_bench, add_load, add_calibrate})
    add(app, status);
  CLI11_PARSE(app, argc, argv);
  return status;
}

}  // namespace
}  // namespace daeguk::app

int main(int argc, char** argv) {
  try {
    return daeguk::app::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "daeguk: " << error.what() << '\n';
    return 1;
  }
}
