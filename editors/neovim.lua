-- Lonehand for Neovim 0.7 to 0.10. Copy these lines into init.lua.
local client
vim.api.nvim_create_autocmd("FileType", {
  pattern = "yaml",
  callback = function(event)
    client = client or vim.lsp.start_client({ name = "lonehand", cmd = { "lonehand", "lsp" }, root_dir = vim.fn.getcwd() })
    vim.lsp.buf_attach_client(event.buf, client)
    vim.bo[event.buf].omnifunc = "v:lua.vim.lsp.omnifunc"
  end,
})
