// Decodes what `life render` writes and compares every pixel with the reference board.

#include <gif_lib.h>
#include <png.h>

#include <map>
#include <vector>

#include "lab/engine/board.h"
#include "lab/formats/builtins.h"
#include "selftest/lab/shell.h"

namespace life {
namespace {

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<int> pixels;  // 0xRRGGBB.
};

struct Animation {
    std::vector<Picture> frames;
    std::vector<int> delays;  // In hundredths of a second.
    bool loops = false;
};

Picture decode_png(const std::string& path) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    EXPECT_TRUE(png_image_begin_read_from_file(&png, path.c_str())) << path << png.message;
    png.format = PNG_FORMAT_RGB;
    std::vector<std::uint8_t> bytes(PNG_IMAGE_SIZE(png));
    EXPECT_TRUE(png_image_finish_read(&png, nullptr, bytes.data(), 0, nullptr)) << png.message;
    Picture picture{static_cast<int>(png.width), static_cast<int>(png.height), {}};
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        picture.pixels.push_back(bytes[i] << 16 | bytes[i + 1] << 8 | bytes[i + 2]);
    }
    return picture;
}

Animation decode_gif(const std::string& path) {
    Animation animation;
    GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK) {
        ADD_FAILURE() << "cannot decode " << path;
        return animation;
    }
    Picture canvas{gif->SWidth, gif->SHeight, std::vector<int>(gif->SWidth * gif->SHeight, -1)};
    for (int i = 0; i < gif->ImageCount; ++i) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, i, &control);
        EXPECT_EQ(control.DisposalMode, DISPOSE_DO_NOT);
        const GifImageDesc& patch = gif->SavedImages[i].ImageDesc;
        for (int at = 0; at < patch.Width * patch.Height; ++at) {
            const int index = gif->SavedImages[i].RasterBits[at];
            if (index == control.TransparentColor) continue;
            const GifColorType color = gif->SColorMap->Colors[index];
            canvas.pixels.at((patch.Top + at / patch.Width) * canvas.width + patch.Left +
                             at % patch.Width) = color.Red << 16 | color.Green << 8 | color.Blue;
        }
        animation.frames.push_back(canvas);
        animation.delays.push_back(control.DelayTime);
    }
    const ExtensionBlock* blocks = gif->SavedImages[0].ExtensionBlocks;
    const auto bytes = [&](int i) {
        return std::string(blocks[i].Bytes, blocks[i].Bytes + blocks[i].ByteCount);
    };
    animation.loops = bytes(0) == "NETSCAPE2.0" && bytes(1) == std::string("\1\0\0", 3);
    DGifCloseFile(gif, nullptr);
    return animation;
}

std::unique_ptr<Board> builtin_board(const std::string& name) {
    const Document document = builtin_pattern(name).value_or(Document());
    return make_reference_board(document.cells, {document.rule, document.topology});
}

class Render : public ShellTest {
  protected:
    static constexpr int grid_line = -1;

    // Through all of a test's pictures, each state and the grid must keep a color of its own.
    void expect_shows(const Picture& picture, const Board& board, const Rect& frame, int size,
                      bool grid) {
        ASSERT_EQ(picture.width, frame.width * size + grid);
        ASSERT_EQ(picture.height, frame.height * size + grid);
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                const int state = grid && (x % size == 0 || y % size == 0)
                                      ? grid_line
                                      : board.get(frame.x + x / size, frame.y + y / size);
                const int color = picture.pixels[y * picture.width + x];
                if (colors.emplace(state, color).first->second != color ||
                    states_.emplace(color, state).first->second != state) {
                    FAIL() << "pixel " << x << ", " << y << " of generation " << board.generation();
                }
            }
        }
    }

    std::map<int, int> colors;

  private:
    std::map<int, int> states_;
};

TEST_F(Render, ASeriesHasAPngForEachGeneration) {
    output_of("life render --random --seed 7 --size 13x9 -n 3 --cell-size 6 -o 'time{}.png'");
    EXPECT_EQ(file_names(), "time0.png time1.png time2.png time3.png ");
    const auto board =
        make_reference_board(Soup{13, 9, 1.0 / 3, 7}.pattern(), {Rule(), Topology::wrap(13, 9)});
    for (int generation = 0; generation <= 3; ++generation, board->advance()) {
        expect_shows(decode_png(path("time" + std::to_string(generation) + ".png")), *board,
                     {0, 0, 13, 9}, 6, true);
    }
    EXPECT_LT(colors.at(0), colors.at(1));
}

TEST_F(Render, OnePngShowsTheLastGeneration) {
    output_of("life render glider -n 40 --theme light --no-grid -o last.png");
    const auto board = builtin_board("glider");
    board->advance(40);
    expect_shows(decode_png(path("last.png")), *board, {8, 8, 7, 7}, 24, false);
    EXPECT_EQ(colors.at(0), 0xffffff);
}

TEST_F(Render, AGifLoopsAndOneFrameHoldsTheWholeRun) {
    output_of("life render lwss -n 13 --every 3 --delay 250 --cell-size 3 --grid -o ship.gif");
    const Animation gif = decode_gif(path("ship.gif"));
    EXPECT_TRUE(gif.loops);
    EXPECT_EQ(gif.delays, std::vector<int>(5, 25));
    const auto board = builtin_board("lwss");
    for (const Picture& picture : gif.frames) {
        expect_shows(picture, *board, {-8, -2, 15, 9}, 3, true);
        board->advance(3);
    }
}

TEST_F(Render, EachStateHasItsOwnColorWithinARegion) {
    output_of("life render wireworld-clock --from 2 -n 9 --region -1,0,9x2 --cell-size 1 -o w.gif");
    const Animation gif = decode_gif(path("w.gif"));
    EXPECT_EQ(gif.frames.size(), 8U);
    const auto board = builtin_board("wireworld-clock");
    board->advance(2);
    for (const Picture& picture : gif.frames) {
        expect_shows(picture, *board, {-1, 0, 9, 2}, 1, false);
        board->advance();
    }
    EXPECT_EQ(colors.size(), 4U);
}

TEST_F(Render, AGifMatchesThePngsWithAFullPalette) {
    const std::string render =
        "life render --random --seed 1 --size 9x9 --rule 345/2/256 -n 280 --every 70 --cell-size 6";
    output_of(render + " -o all.gif && " + render + " -o '{}.png'");
    const Animation gif = decode_gif(path("all.gif"));
    ASSERT_EQ(gif.frames.size(), 5U);
    for (int i = 0; i < 5; ++i) {
        EXPECT_EQ(gif.frames[i].pixels, decode_png(path(std::to_string(70 * i) + ".png")).pixels);
    }
}

TEST_F(Render, ScalesDownWhatIsTooLargeToDrawCellByCell) {
    const Result result = shell("life render gosper-gun -n 1e6 -o a.png");
    EXPECT_NE(result.err.find("a pixel stands for 256x256 cells"), std::string::npos) << result.err;
    const Picture picture = decode_png(path("a.png"));
    ASSERT_EQ(std::pair(picture.width, picture.height), std::pair(977, 977));
    // The gliders run along the diagonal.
    const int background = picture.pixels[picture.width - 1];
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const bool lit = picture.pixels[y * picture.width + x] != background;
            if (x == y || std::abs(x - y) > 1) {
                ASSERT_EQ(lit, x == y) << x << ',' << y;
            }
        }
    }
}

TEST_F(Render, RefusesUpFrontWithAdviceAndKeepsAnOldFile) {
    write("old.gif", "precious");
    for (const auto& [arguments, advice] : std::map<std::string, std::string>{
             {"glider -n 16000 --every 100 --cell-size 20 -o old.gif", "leave out --cell-size"},
             {"glider --region 0,0,40000x2 --grid -o old.gif", "draw a part with --region"},
             {"glider --cell-size 1 --grid -o old.gif", "--grid needs --cell-size 2"},
             {"glider --from 5 -n 4 -o old.gif", "--from is past"},
             {"glider --region 1,2,3 -o old.gif", "such as -10,0,80x50"},
             {"glider -o 'a{}.gif'", "a GIF is one file"},
             {"glider -o a.jpg", "must end in .gif or .png"},
             {"glider", "say where to write"}}) {
        const Result result = shell("life render " + arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_NE(result.err.find(advice), std::string::npos) << result.err;
    }
    EXPECT_EQ(file_names(), "old.gif ");
    EXPECT_EQ(read("old.gif"), "precious");
}

}  // namespace
}  // namespace life
