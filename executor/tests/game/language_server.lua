-- Works in Neovim as a designer would, with keys and Neovim's own commands, in a copy of fixtures/test-data.
-- Run it there with `nvim --headless --clean -n -S`. $OVERBURDEN is the program, and $MANUAL is docs/text-editors.md.

local function set_up_as_the_manual_says()
  local heading = vim.fn.has("nvim-0.11") == 1 and "Neovim 0.11 and later" or "Neovim 0.7 to 0.10"
  local manual = table.concat(vim.fn.readfile(vim.env.MANUAL), "\n")
  vim.env.PATH = vim.fn.fnamemodify(vim.env.OVERBURDEN, ":h") .. ":" .. vim.env.PATH
  assert(loadstring(manual:match("## " .. vim.pesc(heading) .. "\n.-```lua\n(.-)```")))()
end

local function text(file)
  return table.concat(vim.api.nvim_buf_get_lines(vim.fn.bufnr(file or "%"), 0, -1, false), "\n")
end

local function has(whole, part)
  return whole:find(part, 1, true) ~= nil
end

-- Lets Neovim run until something is so.
local function wait_until(what, is_so)
  for _ = 1, 3000 do
    local answer = is_so()
    if answer then
      return answer
    end
    coroutine.yield()
  end
  error(("waited in vain until %s\n%s\n%s"):format(what, text(), vim.inspect(vim.diagnostic.get())))
end

local keys_typed = 0
local function type_keys(keys)
  keys_typed = keys_typed + 1
  vim.api.nvim_input(keys .. "<Cmd>let g:keys_typed = " .. keys_typed .. "<CR>")
  wait_until("the keys are taken: " .. keys, function() return vim.g.keys_typed == keys_typed end)
end

local function go_to(file, words)
  vim.cmd((vim.fn.bufexists(file) == 1 and "buffer " or "edit ") .. file)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search("\\V" .. words, "c") > 0, words)
end

local function errors()
  return vim.diagnostic.get(nil, { severity = vim.diagnostic.severity.ERROR })
end

local function wait_for_error(file, words)
  return wait_until(file .. " has the error " .. words, function()
    return vim.tbl_filter(function(it) return it.bufnr == vim.fn.bufnr(file) and has(it.message, words) end, errors())[1]
  end)
end

local function wait_for_no_error()
  wait_until("no error is left", function() return #errors() == 0 end)
end

-- Types some keys, asks for completion, and takes the first offer.
local function complete(keys, wanted)
  type_keys(keys .. "<C-x><C-o>")
  wait_until("the line ends in " .. wanted, function() return vim.endswith(vim.fn.getline("."), wanted) end)
  type_keys(vim.fn.pumvisible() == 1 and "<C-y>" or "")
end

local steps = {}

function steps.problems_and_quick_fix()
  vim.cmd("edit items_mine.ron")
  type_keys('i[<CR>(name: "🙂 Spadé", id: "spade", extends: "shovle"),<CR>]<Esc>')
  local problem = wait_for_error("items_mine.ron", "there is no item `shovle`")
  assert(vim.fn.getline(2):sub(problem.col + 1, problem.end_col) == '"shovle"', vim.inspect(problem))

  go_to("items_mine.ron", "shovle")
  vim.ui.select = function(actions, _, choose) choose(actions[1], 1) end
  vim.lsp.buf.code_action()
  wait_for_no_error()
  assert(has(text(), '"🙂 Spadé", id: "spade", extends: "shovel"),'), text())
end

function steps.problems_across_files()
  go_to("items.ron", "dagger")
  type_keys("ix<Esc>")
  wait_for_error("merchants.ron", "there is no item `dagger`")
  type_keys("u")
  wait_for_no_error()
end

function steps.completion_in_a_file_that_does_not_parse()
  go_to("items_mine.ron", "spade")
  complete('o(name: "𝄞 é", id: "buckler", ext', "extends: ")
  complete('"basic_sh', '"basic_shield"')
  complete(", worn: Off", "worn: OffHand")
  complete(', icon: "art/icons/cowh', '"art/icons/cowhide.png"')
  complete(", on_hit: [Rep", "[Repair")
  type_keys("], price: 55),<Esc>")
  wait_for_no_error()
end

function steps.hover()
  go_to("items_mine.ron", "price")
  vim.lsp.buf.hover()
  local window = wait_until("a window floats", function() return vim.api.nvim_list_wins()[2] end)
  local words = text(vim.api.nvim_win_get_buf(window))
  for _, part in ipairs({ "What a merchant asks", "from 0 to", "`50` from `basic_shield`" }) do
    assert(has(words, part), words)
  end
  vim.api.nvim_win_close(window, true)
end

function steps.definition()
  go_to("items_mine.ron", "basic_shield")
  vim.lsp.buf.definition()
  wait_until("items.ron is shown", function() return vim.fn.expand("%:t") == "items.ron" end)
  assert(vim.startswith(vim.fn.getline("."):sub(vim.fn.col(".")), 'basic_shield", name'))
end

function steps.references()
  vim.lsp.buf.references()
  wait_until("they are listed", function() return #vim.fn.getqflist() > 0 end)
  local files = vim.tbl_map(function(it) return vim.fn.fnamemodify(vim.fn.bufname(it.bufnr), ":t") end, vim.fn.getqflist())
  table.sort(files)
  assert(vim.deep_equal(files, { "items.ron", "items_mine.ron", "merchants.ron" }), vim.inspect(files))
  vim.cmd("cclose")
end

function steps.rename()
  go_to("items_mine.ron", "basic_shield")
  vim.lsp.buf.rename("targe")
  wait_until("the id has changed", function() return has(text(), '"𝄞 é", id: "buckler", extends: "targe", worn') end)
  assert(has(text("items.ron"), '(id: "targe", was: ["basic_shield"], name'), text("items.ron"))
  assert(has(text("merchants.ron"), '(item: "targe")'), text("merchants.ron"))
end

local work = coroutine.create(function()
  set_up_as_the_manual_says()
  steps.problems_and_quick_fix()
  steps.problems_across_files()
  steps.completion_in_a_file_that_does_not_parse()
  steps.hover()
  steps.definition()
  steps.references()
  steps.rename()
end)

local function go_on()
  local is_fine, failure = coroutine.resume(work)
  if not is_fine then
    io.stderr:write(debug.traceback(work, failure), "\n", vim.fn.execute("messages"), "\n")
    vim.cmd("cquit 1")
  elseif coroutine.status(work) == "dead" then
    io.stdout:write("every step passed\n")
    vim.cmd("qall!")
  else
    vim.defer_fn(go_on, 20)
  end
end

-- A message that waits for Enter would stop the test, and the first offer must be taken without a choice.
vim.cmd("set cmdheight=10 nomore noshowmode shortmess+=c completeopt=menu")
vim.schedule(go_on)
