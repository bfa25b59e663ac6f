# frozen_string_literal: true

# Every Ruby loads this. It waits for minitest's reporter, since minitest 6 no longer looks for plugins.
# Relies on Minitest::CompositeReporter:
# https://github.com/minitest/minitest/blob/v5.25.5/lib/minitest.rb
require_relative 'tiergate_exit_record'

module TiergateListener
  # Prepended to Minitest::CompositeReporter, which hands each result to the user's reporters.
  module MinitestHook
    HOOKS = %i[start record report].freeze
    COMPARISON = /^Expected: (.*)\n  Actual: (.*)/.freeze

    def start(*)
      @tiergate = Recording.start('minitest', ::Minitest::VERSION)
      super
    end

    def record(result, *)
      @tiergate.test { MinitestHook.event(result) } if defined?(@tiergate) && @tiergate
      super
    end

    def report(*)
      @tiergate.close(true) if defined?(@tiergate) && @tiergate
      @tiergate = nil
      super
    end

    def self.event(result)
      # Before minitest 5.11 the result is the test itself.
      is_copy = result.respond_to?(:source_location)
      file, line = is_copy ? result.source_location : result.method(result.name).source_location
      {
        name: result.name.to_s.sub(/\Atest_\d{4}_/, ''),
        suite: [is_copy ? result.klass : result.class.name].compact,
        durationMs: result.time && result.time * 1000.0,
        file: file,
        declaredLine: line
      }.merge(outcome(result, file))
    end

    def self.outcome(result, file)
      failure = result.failure
      return { status: 'PASS' } unless failure
      return { status: 'SKIP', message: failure.message } if result.skipped?

      unexpected = failure.is_a?(::Minitest::UnexpectedError)
      message = unexpected ? "#{failure.error.class}: #{failure.error.message}" : failure.message
      {
        status: unexpected ? 'ERROR' : 'FAIL',
        message: message,
        stack: TiergateListener.stack_of(unexpected ? failure.error : failure) { |all| ::Minitest.filter_backtrace(all) },
        laterErrors: result.failures.drop(1).map(&:message),
        failedLine: file && TiergateListener.line_in(file, failure.backtrace)
      }.merge(TiergateListener.compared(message, COMPARISON))
    end
  end

  # Classes may override `name`.
  module_name = Module.instance_method(:name)
  watcher = TracePoint.new(:end) do |point|
    next unless module_name.bind(point.self).call == 'Minitest::CompositeReporter'

    watcher.disable
    point.self.prepend(MinitestHook) if MinitestHook::HOOKS.all? { |name| point.self.method_defined?(name) }
  end
  # JRuby warns of any tracing.
  watcher.enable unless RUBY_ENGINE == 'jruby'
end
