# frozen_string_literal: true

# Loads no library, not even json: a gem loaded before Bundler can clash with the version in the lockfile.
module TiergateListener
  INSIDE_RUNNER = 'TIERGATE_INSIDE_RUNNER'
  LONGEST_TEXT = 64_000
  MOST_CAUSES = 10

  # Nil in a process that a test started.
  def self.results_folder
    results, *markers = File.read(File.join(__dir__, 'settings.txt'), encoding: 'UTF-8').split("\n")
    results if markers.all? { |name| ENV[name].to_s.empty? }
  rescue SystemCallError
    nil
  end

  class << self
    # How many tests the runs of this process have reported. Nil if there was no run.
    attr_accessor :test_count
  end

  # The file of events that one run of a runner writes.
  class Recording
    # Nil for a runner that a test started.
    def self.start(runner, version)
      results = TiergateListener.results_folder
      new(results, runner, version) if results
    rescue SystemCallError
      nil
    end

    def initialize(results, runner, version)
      @pid = Process.pid
      @file = File.open(File.join(results, "#{runner}.#{@pid}-#{Random.new_seed.to_s(36)}.jsonl"), 'ab')
      @file.sync = true
      ENV[INSIDE_RUNNER] = runner
      TiergateListener.test_count ||= 0
      write(tiergate: 'start', runner: runner, version: version, directory: Dir.pwd)
    end

    # Takes a block, so that a fault in describing a test cannot reach the runner.
    def test
      TiergateListener.test_count += 1
      write({ tiergate: 'test', suite: [] }.merge(yield))
    rescue StandardError
      nil
    end

    def dropped(test)
      write({ tiergate: 'dropped' }.merge(test))
    end

    def close(finished)
      write(tiergate: 'end') if finished
      @file.close
      ENV.delete(INSIDE_RUNNER)
    end

    private

    def write(event)
      fields = event.reject { |_, value| value.nil? }.map { |key, value| "#{json(key)}:#{json(value)}" }
      @file.write("{#{fields.join(',')}}\n") if Process.pid == @pid
    rescue IOError, SystemCallError
      nil
    end

    def json(value)
      case value
      when Array then "[#{value.map { |item| json(item) }.join(',')}]"
      when Integer, Float, true, false then value.to_s
      else
        text = value.to_s[0, LONGEST_TEXT].dup.force_encoding('UTF-8').scrub
        %("#{text.gsub(/["\\\x00-\x1f]/) { |character| format('\\u%04x', character.ord) }}")
      end
    end
  end

  # The innermost line of `file` in a backtrace.
  def self.line_in(file, backtrace)
    wanted = File.expand_path(file)
    frames = Array(backtrace).map { |frame| frame.match(/\A(.+?):(\d+)(?::in |\z)/) }.compact
    frame = frames.find { |match| File.expand_path(match[1]) == wanted }
    frame && frame[2].to_i
  end

  # The frames of an error and then of its causes. The block shortens a backtrace.
  def self.stack_of(error)
    lines = yield(error.backtrace || []).dup
    MOST_CAUSES.times do
      break unless (error = error.cause)

      lines.push("Caused by: #{error.class}: #{error.message.scrub}", *yield(error.backtrace || []))
    end
    lines.join("\n")
  end

  def self.compared(message, pattern)
    match = pattern.match(message.scrub)
    match ? { expected: match[1], actual: match[2] } : {}
  end
end
