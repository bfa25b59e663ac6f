defmodule TiergateListener do
  @moduledoc "An ExUnit formatter that writes listener events, beside the usual one."
  use GenServer

  @inside_runner "TIERGATE_INSIDE_RUNNER"
  @longest_text 64_000
  @settings __DIR__ |> Path.join("settings.txt") |> File.read!() |> String.split("\n")

  @doc "Runs as the VM boots, before Elixir has started. Formatters that the project sets replace these."
  @spec install() :: :ok
  def install do
    :application.set_env(:ex_unit, :formatters, [ExUnit.CLIFormatter, __MODULE__], persistent: true)
  end

  @impl true
  def init(_options), do: {:ok, nil}

  @impl true
  def handle_cast(event, file) do
    {:noreply, handle(event, file)}
  rescue
    _ -> {:noreply, file}
  end

  defp handle({:suite_started, _options}, nil) do
    [results | markers] = @settings

    if Enum.all?(markers, &(System.get_env(&1) in [nil, ""])) do
      name = "exunit.#{:os.getpid()}-#{System.unique_integer([:positive])}.jsonl"
      file = File.open!(Path.join(results, name), [:append, :binary])
      System.put_env(@inside_runner, "exunit")
      write(file, tiergate: "start", runner: "exunit", version: System.version(), directory: File.cwd!())
    end
  end

  defp handle(_event, nil), do: nil

  defp handle({:test_finished, test}, file) do
    name = test.name |> to_string() |> String.replace_prefix("test ", "")
    describe = test.tags[:describe]
    name = if describe, do: String.replace_prefix(name, "#{describe} ", ""), else: name
    suite = [inspect(test.module) | List.wrap(describe)]
    place = [file: test.tags[:file], declaredLine: test.tags[:line], durationMs: test.time / 1000]
    result = outcome(test.state, test.tags[:file]) ++ [output: test.state && to_string(test.logs)]
    write(file, [tiergate: "test", name: name, suite: suite] ++ place ++ result)
  end

  defp handle(event, file) when elem(event, 0) == :suite_finished do
    write(file, tiergate: "end")
    System.delete_env(@inside_runner)
    File.close(file)
    nil
  end

  defp handle(_event, file), do: file

  defp outcome(nil, _source), do: [status: "PASS"]

  defp outcome({:failed, [failure | later]}, source) do
    messages = for {kind, reason, stack} <- later, do: describe(kind, reason, stack)[:message]
    [status: "FAIL", laterErrors: messages] ++ failure(failure, source)
  end

  defp outcome({:invalid, %{state: {:failed, [failure | _]}}}, source),
    do: [status: "ERROR"] ++ failure(failure, source)

  defp outcome({:invalid, _module}, _source), do: [status: "ERROR", message: "setup_all failed."]
  defp outcome({_skipped_or_excluded, reason}, _source), do: [status: "SKIP", message: to_string(reason)]

  defp failure({kind, reason, stack}, source) do
    line =
      Enum.find_value(stack, fn frame ->
        place = elem(frame, tuple_size(frame) - 1)
        if place[:file] && String.ends_with?(source, to_string(place[:file])), do: place[:line]
      end)

    [failedLine: line, stack: Exception.format_stacktrace(stack)] ++ describe(kind, reason, stack)
  end

  defp describe(_kind, %{__struct__: ExUnit.AssertionError} = error, _stack) do
    is_equality = error.message =~ ~r/^Assertion with ===? failed/
    values = if is_equality, do: [actual: inspect(error.left), expected: inspect(error.right)], else: []
    [message: error |> Exception.message() |> String.trim()] ++ values
  end

  defp describe(kind, reason, stack), do: [message: Exception.format_banner(kind, reason, stack)]

  defp write(file, fields) do
    pairs = for {key, value} <- fields, value != nil, do: [json(to_string(key)), ?:, json(value)]
    IO.binwrite(file, [?{, Enum.intersperse(pairs, ?,), "}\n"])
    file
  end

  defp json(value) when is_number(value), do: to_string(value)
  defp json(value) when is_list(value), do: [?[, value |> Enum.map(&json/1) |> Enum.intersperse(?,), ?]]
  defp json(text), do: [?", for(<<byte <- String.slice(text, 0, @longest_text)>>, do: escape(byte)), ?"]

  defp escape(byte) when byte < 32 or byte in [?", ?\\], do: "\\u00" <> Base.encode16(<<byte>>)
  defp escape(byte), do: byte
end
